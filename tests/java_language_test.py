"""Java hand-ins: layouts, endings, fresh state and the function form."""

import json

import pytest
from harness import verdicts, write
from small_suite import graded


def main_class(name, body, before=""):
    return f"""{before}
        public class {name} {{
          public static void main(String[] arguments) throws Throwable {{
            String line = new java.util.Scanner(System.in).nextLine();
            {body}
          }}
        }}"""


TWICE = "System.out.println(line + line);"
JUNIT = "import org.junit.jupiter.api.Test;\nclass MainTest {\n @Test void it() { missing(); } }"
LAYOUTS = {
    "gradle, with tests and their imports": {
        "build.gradle": "",
        "src/main/java/app/Start.java": main_class(
            "Start",
            "System.out.println(app.text.Aid.twice(line));",
            "package app; import static org.assertj.core.api.Assertions.*; import org.junit.Test;",
        ),
        "src/main/java/misplaced/Aid.java": """package app.text;
            public class Aid {
              public static String twice(String text) { return text + text; }
              public static void main(String[] trial) {}
            }""",
        "src/main/java/module-info.java": "module app { requires missing; }",
        "src/test/java/Main.java": main_class("Main", ""),
        "src/main/java/MainTest.java": JUNIT,
    },
    "renamed, with a BOM": {"kim (1).java": b"\xef\xbb\xbf" + main_class("Hw", TWICE).encode()},
    "comments in CP949": {
        "A.java": main_class("A", f"char c = '\"'; /* 한\n\" 글 */ {TWICE} // 처리").encode("cp949")
    },
    "in a package named test": {
        "src/test/Main.java": main_class("Main", "util.Aid.twice(line);", "package test;"),
        "src/util/Aid.java": "package util; public class Aid {"
        f" public static void twice(String line) {{ {TWICE} }} }}",
    },
    "stale copies": {
        "Main.java": main_class("Main", TWICE),
        "Main copy.java": main_class("Main", ""),
        "Unused.java": "class Unused { int broken }",
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(tmp_path, layout):
    record = graded(tmp_path, LAYOUTS[layout], [(["a"], ["aa"]), (["한"], ["한한"])])
    assert verdicts(record) == ["pass", "pass"]


@pytest.mark.parametrize(
    "source, verdict, cause",
    [
        (main_class("A", "int x = line;"), "compile-error", "A.java:4"),
        (main_class("A", 'line = "\\" // 한";').encode("cp949"), "compile-error", "as UTF-8"),
        (main_class("A", 'line = "처"; // 한').encode("cp949"), "compile-error", "as UTF-8"),
        ("class A {}", "skipped", "void main"),
    ],
    ids=["types", "encoding", "looks like UTF-8", "no main"],
)
def test_what_cannot_run_is_explained(tmp_path, source, verdict, cause):
    record = graded(tmp_path, {"A.java": source}, [(["a"], ["a"])])
    assert verdicts(record) == [verdict]
    assert cause in json.dumps(record)


X = 'System.out.println("x");'
BEHAVIOURS = {
    'System.out.println(Shared.text += "x");': "pass",
    X + " System.out.close(); System.in.close();": "pass",
    X + " System.setOut(System.err); System.setIn(null);": "pass",
    'System.out.println(String.format("%.1f", .5).equals("0.5") ? "x" : "");'
    " java.util.Locale.setDefault(java.util.Locale.GERMANY);": "pass",
    X + " try { System.exit(0); } finally { " + X + " }": "pass",
    X + " while (true) try { System.exit(0); } catch (Throwable caught) { " + X + " }": "pass",
    X + " System.exit(3);": "runtime-error",
    X + " throw new IllegalStateException();": "runtime-error",
    "new Thread(() -> { Shared.pause(); " + X + " }).start();": "pass",
    "new Thread(() -> { " + X + " System.exit(0); }).start(); Thread.sleep(99999);": "pass",
    'Thread t = new Thread(() -> { Shared.pause(); System.out.println("late"); });'
    " t.setDaemon(true); t.start(); " + X: "pass",
    'try (var file = new java.io.FileWriter("f", true)) { file.write("x"); }'
    ' System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("f")));': "pass",
    X + " Thread.currentThread().interrupt();": "pass",
    "long[] all = new long[1 << 28];": "memory-limit",
    "byte[] most = new byte[180 << 20]; " + X: "pass",
}
PROCESS_WIDE = {
    'System.setProperty("p", System.getProperty("p", "") + "x");'
    ' System.out.println(System.getProperty("p"));': "pass",
    "new java.io.FileOutputStream(java.io.FileDescriptor.out).write('x');": "pass",
    'new ProcessBuilder("echo", "x").inheritIO().start().waitFor();': "pass",
    "Runtime.getRuntime().addShutdownHook(new Thread(() -> { " + X + " }));": "pass",
}
SHARED = """class Shared {
    static String text = "";
    static void pause() { try { Thread.sleep(300); } catch (InterruptedException e) {} }
}"""


@pytest.mark.parametrize(
    "behaviours, flags",
    [(BEHAVIOURS, ()), (BEHAVIOURS, ("--cold",)), (PROCESS_WIDE, ())],
    ids=["warm", "cold", "process-wide"],
)
def test_each_case_behaves_like_a_new_jvm(tmp_path, behaviours, flags):
    body = " else ".join(f'if (line.equals("{n}")) {{ {b} }}' for n, b in enumerate(behaviours))
    rounds = 1 if flags else 2
    cases = [([str(number)], ["x"]) for number in range(len(behaviours))] * rounds
    record = graded(tmp_path, {"A.java": main_class("A", body, SHARED)}, cases, *flags)
    assert list(zip([*behaviours] * rounds, verdicts(record))) == [*behaviours.items()] * rounds
    assert "simpan." not in json.dumps(record)


FLIP = """
    System.out.println("noise");
    var all = new java.util.ArrayList<String>();
    for (String each : commands) all.add(0, each);"""
FUNCTIONS = {
    "private, static, arrays": {
        "A.java": f"""class A {{ private static String[] flip_all(String... commands) {{
            {FLIP} return all.toArray(new String[0]); }} }}"""
    },
    "found by a trial, on an object with parts": {
        "p/Main.java": """package p; public class Main {
            static String pretty(Object lines) { return lines.toString(); }
            public static void main(String[] a) { pretty(new Driver(new Part()).mine(null)); } }""",
        "p/Driver.java": f"""package p; class Part {{}} class Driver {{ Driver(Part part) {{}}
            Object mine(java.util.Queue<String> commands) {{ {FLIP} return all.stream(); }} }}""",
    },
    "found by a test, with the commands in the constructor": {
        "src/main/java/A.java": f"""class A {{ java.util.List<String> commands;
            A(java.util.ArrayList<String> given) {{ commands = given; }}
            Object mine() {{ {FLIP} return all; }} }}""",
        "src/test/java/ATest.java": "class ATest { @Test void it() { new A(null).mine(); } }",
    },
}
FUNCTION = {"submission": {"form": "function", "entry": ["missing", "flipAll"]}}


@pytest.mark.parametrize("shape", FUNCTIONS)
def test_function(tmp_path, shape):
    cases = [(["a", "b"], ["b", "a"]), ([], []), (["c"], ["c"])]
    assert verdicts(graded(tmp_path, FUNCTIONS[shape], cases, **FUNCTION)) == ["pass"] * 3


def test_a_method_that_is_not_found_is_explained(tmp_path):
    files = {"A.java": "class A { String[] mine(String[] all) { return all; } }"}
    record = graded(tmp_path, files, [(["a"], ["a"])], **FUNCTION)
    assert verdicts(record) == ["skipped"]
    assert all(words in json.dumps(record) for words in ("flipAll", "Found: A.mine", "Name it"))


def test_an_instructors_driver(tmp_path):
    driver = """
        public class Driver {
          public static final java.util.List<String> ENTRY = java.util.List.of("Counter.add");
          public static void drive(simpan.Run run) throws Throwable {
            int calls = 0;
            for (String command : run.commands()) {
              if (command.equals("skip")) throw new simpan.Skip("no such\\ncommand");
              run.print(++calls + " " + run.find("Driver").getFields()[0].get(null));
              run.print(run.call(command));
            }
          }
        }"""
    write(tmp_path / "drivers", {"Driver.java": driver})
    counter = """
        public class Driver { public static String unit = "own"; }
        class Counter { double total; double add(int n) { return total += n; } }"""
    cases = [(["1", "2"], ["1 own", "1", "2 own", "3"]), (["skip"], []), (["5"], ["1 own", "5"])]
    settings = {"submission": {"form": "function", "driver": "drivers"}}
    record = graded(tmp_path, {"A.java": counter}, cases, **settings)
    assert verdicts(record) == ["pass", "skipped", "pass"]
