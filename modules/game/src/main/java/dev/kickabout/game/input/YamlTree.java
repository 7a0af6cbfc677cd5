package dev.kickabout.game.input;

import java.io.StringReader;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;

/** Parses YAML into nodes that keep their lines. No object is ever built from a tag. */
final class YamlTree {
  private static final int MOST_NESTING = 40;
  private static final int MOST_ALIASES = 50;

  private YamlTree() {}

  static Node parse(TextFile file) {
    LoaderOptions limits = new LoaderOptions();
    limits.setNestingDepthLimit(MOST_NESTING);
    limits.setMaxAliasesForCollections(MOST_ALIASES);
    limits.setCodePointLimit(Integer.MAX_VALUE);
    try {
      Node root = new Yaml(limits).compose(new StringReader(spaced(file.text())));
      if (root == null) {
        throw new InputException(
            new Place(file.name(), 1),
            "the file is empty",
            "Start from a copy of a built-in file.");
      }
      return root;
    } catch (MarkedYAMLException broken) {
      throw explain(file, broken);
    } catch (YAMLException refused) {
      throw new InputException(
          Place.of(file.name()),
          "cannot be read as YAML: " + refused.getMessage(),
          "Save it as plain UTF-8 text, nested at most "
              + MOST_NESTING
              + " deep, with at most "
              + MOST_ALIASES
              + " aliases.");
    }
  }

  /**
   * YAML allows tabs anywhere but in indentation, and the parser does not. Text that is pasted from
   * a web page has no-break spaces, which look like any other.
   */
  private static String spaced(String text) {
    return text.replace('\u00a0', ' ')
        .lines()
        .map(
            line -> {
              String rest = line.stripLeading();
              int indent =
                  rest.isEmpty() || rest.startsWith("#") ? 0 : line.length() - rest.length();
              return line.substring(0, indent) + line.substring(indent).replace('\t', ' ') + "\n";
            })
        .collect(Collectors.joining());
  }

  private static InputException explain(TextFile file, MarkedYAMLException broken) {
    Mark begun = broken.getContextMark();
    String context =
        begun == null
            ? ""
            : ", " + broken.getContext() + " that begins on line " + (begun.getLine() + 1);
    return new InputException(
        new Place(file.name(), broken.getProblemMark().getLine() + 1),
        "broken YAML: " + broken.getProblem() + context,
        "Close every bracket and quote, indent with spaces, and quote text that holds ': ' or begins with '!'.");
  }
}
