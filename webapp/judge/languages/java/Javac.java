package sharkstep;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import javax.tools.ToolProvider;

/** javac as a program for a warm worker (see judge/warm_compilers.py). */
public class Javac {
    public static void main(String[] unused) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        String[] arguments = input.lines().toArray(String[]::new);
        System.exit(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    }
}
