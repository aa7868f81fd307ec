package simpan.build;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/** One source file, as the compiler is to see it. */
final class Source extends SimpleJavaFileObject {
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final Pattern NOT_SOURCE =
      Pattern.compile("(^|/)(\\.|__MACOSX/|(module|package)-info\\.java$)");
  private static final Pattern TEST_FOLDER = Pattern.compile("(^|/)(src/test/|tests?/)");
  private static final Pattern BACKUP_FOLDER = Pattern.compile("(?i)(^|/)(old|bak|backups?)/");
  private static final Pattern TEST_METHOD =
      Pattern.compile("(?m)^\\s*@[\\w.]*Test\\b|extends\\s+TestCase\\b");
  /** The libraries that an IDE offers to import because the tests' class path has them. */
  private static final Pattern TEST_LIBRARY_IMPORT = Pattern.compile("\\bimport\\s+(?:static\\s+)?"
      + "(?:junit|net\\.bytebuddy|camp\\.nextstep\\.edu\\.missionutils\\.test|org\\.(?:junit"
      + "|assertj|mockito|hamcrest|testng|opentest4j|objenesis|apiguardian))[\\w.]*(?:\\*)?\\s*;");
  /** A comment, or in group 1 a literal, which may hold what looks like one. */
  private static final Pattern COMMENT_OR_LITERAL = Pattern.compile("//[^\\r\\n]*|(?s:/\\*.*?\\*/)"
      + "|((?s:\"\"\".*?\"\"\")|\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+')");

  private final String name;
  private final String text;
  private final boolean legible;

  private Source(Path root, Path file) throws IOException {
    super(file.toUri(), Kind.SOURCE);
    name = root.relativize(file).toString();
    byte[] bytes = Files.readAllBytes(file);
    String whole = new String(bytes, StandardCharsets.UTF_8);
    text = whole.indexOf(BYTE_ORDER_MARK) == 0 ? whole.substring(1) : whole;
    legible = decodes(bytes) || isAsciiOutsideComments(text);
  }

  static List<Source> under(Path root) throws IOException {
    List<Source> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.sorted().toArray(Path[] ::new)) {
        String name = root.relativize(file).toString();
        boolean isJava = name.regionMatches(true, name.length() - 5, ".java", 0, 5);
        if (isJava && Files.isRegularFile(file) && !NOT_SOURCE.matcher(name).find()) {
          sources.add(new Source(root, file));
        }
      }
    }
    return sources;
  }

  /** Whether it is UTF-8, or means the same in any encoding. */
  boolean isLegible() {
    return legible;
  }

  boolean isInMainFolder() {
    return ("/" + name).contains("/src/main/");
  }

  boolean isBackup() {
    return BACKUP_FOLDER.matcher(name).find();
  }

  boolean isTest() {
    boolean inTestFolder = !isInMainFolder() && TEST_FOLDER.matcher(name).find();
    return inTestFolder || hasTestMethods();
  }

  boolean hasTestMethods() {
    return text.contains("Test") && TEST_METHOD.matcher(text).find();
  }

  boolean contains(String part) {
    return text.contains(part);
  }

  @Override
  public String getName() {
    return name;
  }

  /** A public class may be in a file of any name: course systems rename what is handed in. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind wanted) {
    return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
  }

  /** The text without its unused imports of test libraries. Lines keep their numbers. */
  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    Matcher imports = TEST_LIBRARY_IMPORT.matcher(text);
    return imports.replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
  }

  /** The imports that {@link #getCharContent} leaves out. */
  List<String> droppedImports() {
    List<String> dropped = new ArrayList<>();
    TEST_LIBRARY_IMPORT.matcher(text).results().forEach(found -> dropped.add(found.group()));
    return dropped;
  }

  private static boolean isAsciiOutsideComments(String code) {
    String rest = COMMENT_OR_LITERAL.matcher(code).replaceAll("$1");
    return StandardCharsets.US_ASCII.newEncoder().canEncode(rest);
  }

  private static boolean decodes(byte[] bytes) {
    try {
      StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException notUtf8) {
      return false;
    }
  }
}
