package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.FilenameUtils;

/** Reads a formation's file: our XML, or helios-base's {@code .conf}. */
final class FormationFile {
  private static final int FORMAT = 1;

  private FormationFile() {}

  static Formation read(TextFile file) {
    if (FilenameUtils.getExtension(file.name()).equalsIgnoreCase("conf")) {
      return HeliosFormationFile.read(file);
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader xml =
          factory.createXMLStreamReader(new StringReader(file.text().stripTrailing()));
      xml.nextTag();
      Entry root = element(file, xml, "formation").format(FORMAT).only("format", "name");
      List<Formation.Position> places = new ArrayList<>();
      while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
        places.add(position(element(file, xml, "player")));
        if (xml.nextTag() != XMLStreamConstants.END_ELEMENT) {
          throw new XMLStreamException("a <player> holds no elements", xml.getLocation());
        }
      }
      if (places.isEmpty()) {
        throw root.error(
            "the formation has no players", "Add a line such as <player x=\"-0.5\" y=\"0\"/>.");
      }
      return new Formation(
          root.find("name").map(Entry::text).orElse(file.name()), List.copyOf(places));
    } catch (XMLStreamException broken) {
      int line = broken.getLocation() == null ? 0 : broken.getLocation().getLineNumber();
      throw new InputException(
          new Place(file.name(), Math.max(0, line)),
          "broken XML: " + String.valueOf(broken.getMessage()).replaceFirst("(?s).*Message: ", ""),
          "Write one <formation> that holds only <player .../> elements, with no DOCTYPE.");
    }
  }

  private static Entry element(TextFile file, XMLStreamReader xml, String expected) {
    Place place = new Place(file.name(), xml.getLocation().getLineNumber());
    if (!xml.getLocalName().equalsIgnoreCase(expected)) {
      throw InputException.unknown(place, "element", xml.getLocalName(), List.of(expected));
    }
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int index = 0; index < xml.getAttributeCount(); index++) {
      attributes.put(xml.getAttributeLocalName(index), xml.getAttributeValue(index));
    }
    return Entry.of(place, attributes);
  }

  /** For a kick-off, a place in their half is folded back into ours. */
  static double usualStartX(Vector home) {
    return home.x() < 0 ? home.x() : (home.x() - 1) / 4;
  }

  private static Formation.Position position(Entry player) {
    player.only("line", "x", "y", "follow-x", "follow-y", "start-x", "start-y");
    Vector home = new Vector(player.get("x").number(-1, 1), player.get("y").number(-1, 1));
    return new Formation.Position(
        player.find("line").map(Entry::word).orElse(""),
        home,
        new Vector(player.number("follow-x", 0, 1, 0), player.number("follow-y", 0, 1, 0)),
        new Vector(
            player.number("start-x", -1, 0, usualStartX(home)),
            player.number("start-y", -1, 1, home.y())));
  }
}
