package simpan.build;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one file declares and mentions, from its syntax alone. */
final class Outline {
  private final Source source;
  private final String packagePrefix;
  private final List<String> classes = new ArrayList<>();
  private final List<Method> methods = new ArrayList<>();
  private final Set<String> mentioned = new HashSet<>();
  private final Map<String, List<String>> constructorLiterals = new HashMap<>();

  Outline(Source source, CompilationUnitTree tree) {
    this.source = source;
    packagePrefix = tree.getPackageName() == null ? "" : tree.getPackageName() + ".";
    for (Tree declaration : tree.getTypeDecls()) {
      if (declaration instanceof ClassTree) {
        ClassTree type = (ClassTree) declaration;
        classes.add(type.getSimpleName().toString());
        addMethods(type, packagePrefix + type.getSimpleName());
      }
    }
    tree.accept(new Mentions(), null);
  }

  Source source() {
    return source;
  }

  /** Empty, or a package's name and a dot. */
  String packagePrefix() {
    return packagePrefix;
  }

  /** The simple names of the top-level classes. */
  List<String> classes() {
    return classes;
  }

  List<Method> methods() {
    return methods;
  }

  boolean mentionsClassOf(Outline other) {
    return other != this && other.classes.stream().anyMatch(mentioned::contains);
  }

  /** The arguments of a {@code new} of that class that has only literals, or null. */
  List<String> literalsGivenTo(String simpleName) {
    return constructorLiterals.get(simpleName);
  }

  private void addMethods(ClassTree type, String className) {
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree) {
        addMethods((ClassTree) member, className + "$" + ((ClassTree) member).getSimpleName());
      } else if (member instanceof MethodTree && ((MethodTree) member).getBody() != null) {
        methods.add(new Method(this, className, (MethodTree) member));
      }
    }
  }

  private final class Mentions extends TreeScanner<Void, Void> {
    @Override
    public Void visitIdentifier(IdentifierTree node, Void unused) {
      mentioned.add(node.getName().toString());
      return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree node, Void unused) {
      mentioned.add(node.getIdentifier().toString());
      return super.visitMemberSelect(node, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree node, Void unused) {
      List<String> literals = new ArrayList<>();
      for (ExpressionTree argument : node.getArguments()) {
        if (argument instanceof LiteralTree) {
          literals.add(String.valueOf(((LiteralTree) argument).getValue()));
        }
      }
      if (!literals.isEmpty() && literals.size() == node.getArguments().size()) {
        constructorLiterals.putIfAbsent(node.getIdentifier().toString(), literals);
      }
      return super.visitNewClass(node, unused);
    }
  }
}
