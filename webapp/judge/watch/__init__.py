"""A program, watched on many tiny inputs, turned into its faults. See docs/watching.md.

A problem gives us its *layers* (the board, the total, ...) and the *parts* of its step, in
`problems/inspection.py`. `watcher.py` is the way in. It works in three stages.

What the program is like (`evidence.py` holds all of this):

outline   its statements, and how they lie in one another                          outline.py
record    what the probes wrote in one run: snapshots of variables, and counts     records.py
rhythm    the *tick*, a statement that begins each step, and the *stops*, before   rhythm.py
          which snapshots are taken
turn      the program's own step. It starts at a *top*, and is made of *segments*  runs.py
          that reach from one snapshot to the next
truth     the true run, in each *manner* in which a program may keep it            truths.py
reading   one way to read a variable as a grid, a list of pieces or a number       readings.py
holder    the reading that holds one layer                                         holders.py
          as the runs vote for it                                                  votes.py
          and whether it may accuse the program                                    trust.py
sight     what a holder held after some turns, beside the truth                    alignment.py
midway    a place inside the turn at which one phase has ended                     midway.py
span      the segments that do one part                                            spans.py

What is wrong with it:

failure   the first thing that goes wrong in one run. A crash or a hang is a       failures.py
          *breakdown*
fault     the failures that are blamed on one part                                 faults.py
          without those that only *echo* another fault                             gathering.py
suspect   another part whose fault would look the same                             faults.py
cause     a known mistake that does the same. Its *home* is the part that has it   causes.py
limit     a run of full length that stops a step short                             limit.py
witness   the program itself, without probes, which has to bear a fault out        witness.py

What the person is told:

code      the statements in which a fault must lie, with a hint among them         code/
finding   a fault with its input, its boards and its code                          findings.py
excess    what is large about an input on which alone a fault shows                excesses.py
standing  whether a phase was seen to be right                                     standings.py
"""

from .watcher import Located, Watched, Watcher

__all__ = ["Located", "Watched", "Watcher"]
