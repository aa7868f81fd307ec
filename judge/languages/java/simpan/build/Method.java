package simpan.build;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** A method or constructor that has a body. */
final class Method {
  private final Outline file;
  private final String className;
  private final MethodTree tree;
  private final Set<String> called = new HashSet<>();
  private int size;

  Method(Outline file, String className, MethodTree tree) {
    this.file = file;
    this.className = className;
    this.tree = tree;
    tree.getBody().accept(new Calls(), null);
  }

  Outline file() {
    return file;
  }

  /** The binary name of its class. */
  String className() {
    return className;
  }

  String simpleClassName() {
    return className.replaceAll(".*[.$]", "");
  }

  String name() {
    return tree.getName().toString();
  }

  int arity() {
    return tree.getParameters().size();
  }

  /** The number of nodes in its syntax tree. */
  int size() {
    return size;
  }

  boolean isConstructor() {
    return tree.getReturnType() == null;
  }

  boolean isStatic() {
    return tree.getModifiers().getFlags().contains(Modifier.STATIC);
  }

  boolean isMain() {
    return "main".equals(name()) && isStatic() && arity() == 1
        && tree.getParameters().get(0).getType().toString().matches(".*String(\\[\\]|\\.\\.\\.)");
  }

  boolean returnsValue() {
    return !isConstructor() && !"void".equals(tree.getReturnType().toString());
  }

  /** As a trial that checks a result does. */
  boolean returnsBoolean() {
    return returnsValue() && "boolean".equals(tree.getReturnType().toString());
  }

  boolean calls(Method other) {
    return called.contains(other.name());
  }

  private final class Calls extends TreeScanner<Void, Void> {
    @Override
    public Void scan(Tree node, Void unused) {
      size++;
      return super.scan(node, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree node, Void unused) {
      Tree callee = node.getMethodSelect();
      if (callee instanceof IdentifierTree) {
        called.add(((IdentifierTree) callee).getName().toString());
      } else if (callee instanceof MemberSelectTree) {
        called.add(((MemberSelectTree) callee).getIdentifier().toString());
      }
      return super.visitMethodInvocation(node, unused);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree node, Void unused) {
      called.add(node.getName().toString());
      return super.visitMemberReference(node, unused);
    }
  }
}
