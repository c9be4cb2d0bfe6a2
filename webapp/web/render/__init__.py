"""From a step to what is shown of it: tables and pictures."""
