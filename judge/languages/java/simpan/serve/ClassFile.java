package simpan.serve;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/** The constant pool of a class file (The Java Virtual Machine Specification, section 4.4). */
final class ClassFile {
  private static final int COUNT_OFFSET = 8;
  /** Counted from the end of the pool. */
  private static final int SUPERCLASS_OFFSET = 4;
  private static final int NEW = 0xBB;
  private static final int DUP = 0x59;
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  /** The bytes that follow each tag; for UTF8, before its text. */
  private static final int[] SIZES = {
      0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private final ByteBuffer bytes;
  /** Where each constant's tag is; 0 for the indices that are not used. */
  private final int[] offsets;
  private final int end;

  ClassFile(byte[] content) {
    bytes = ByteBuffer.wrap(content);
    offsets = new int[bytes.getChar(COUNT_OFFSET)];
    int offset = COUNT_OFFSET + 2;
    int index = 1;
    while (index < offsets.length) {
      offsets[index] = offset;
      int tag = bytes.get(offset);
      offset += 1 + SIZES[tag] + (tag == UTF8 ? bytes.getChar(offset + 1) : 0);
      index += tag == LONG || tag == DOUBLE ? 2 : 1;
    }
    end = offset;
  }

  /** The classes and members that it refers to, and its strings, each behind a double quote. */
  Set<String> references() {
    Set<String> names = new HashSet<>();
    for (int index = 1; index < offsets.length; index++) {
      if (tag(index) == CLASS) {
        names.add(className(index));
      } else if (tag(index) == STRING) {
        names.add('"' + text(operand(index, 0)));
      } else if (isMember(index)) {
        names.add(memberName(index));
      }
    }
    return names;
  }

  /**
   * A copy in which a static method is looked for in {@code standIn} instead, or in which the
   * constructor {@code SomeClass.<init>} makes that subclass.
   */
  byte[] redirect(String method, Class<?> standIn) throws IOException {
    ByteArrayOutputStream longer = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(longer);
    writer.write(bytes.array(), 0, end);
    writer.writeByte(UTF8);
    writer.writeUTF(standIn.getName().replace('.', '/'));
    writer.writeByte(CLASS);
    writer.writeChar(offsets.length);
    writer.write(bytes.array(), end, bytes.limit() - end);
    ByteBuffer copy = ByteBuffer.wrap(longer.toByteArray());
    copy.putChar(COUNT_OFFSET, (char) (offsets.length + 2));
    for (int index = 1; index < offsets.length; index++) {
      if (isMember(index) && memberName(index).equals(method)) {
        if (method.endsWith("<init>")) {
          if (operand(index, 0) == bytes.getChar(end + SUPERCLASS_OFFSET)) {
            return bytes.array();
          }
          replaceAll(copy, newAndDup(operand(index, 0)), newAndDup(offsets.length + 1));
        }
        copy.putChar(offsets[index] + 1, (char) (offsets.length + 1));
      }
    }
    return copy.array();
  }

  /** The two instructions with which javac starts every {@code new} of the class. */
  private static int newAndDup(int classIndex) {
    return NEW << 24 | classIndex << 8 | DUP;
  }

  private void replaceAll(ByteBuffer copy, int instructions, int replacement) {
    for (int offset = end; offset <= copy.limit() - Integer.BYTES; offset++) {
      if (copy.getInt(offset) == instructions) {
        copy.putInt(offset, replacement);
      }
    }
  }

  private int tag(int index) {
    return offsets[index] == 0 ? 0 : bytes.get(offsets[index]);
  }

  private boolean isMember(int index) {
    return tag(index) >= FIELD && tag(index) <= INTERFACE_METHOD;
  }

  private int operand(int index, int which) {
    return bytes.getChar(offsets[index] + 1 + 2 * which);
  }

  private String text(int index) {
    return new String(bytes.array(), offsets[index] + 3, operand(index, 0), StandardCharsets.UTF_8);
  }

  private String className(int index) {
    return text(operand(index, 0)).replace('/', '.');
  }

  private String memberName(int index) {
    return className(operand(index, 0)) + "." + text(operand(operand(index, 1), 0));
  }
}
