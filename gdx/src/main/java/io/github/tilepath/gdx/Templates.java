package io.github.tilepath.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.XmlReader;
import com.badlogic.gdx.utils.XmlReader.Element;
import java.util.HashMap;
import java.util.Map;

/**
 * Copies templates into the objects of one map or tileset, before libGDX sees those objects. libGDX
 * 1.13 ignores templates. libGDX 1.14 ignores them in collision shapes, and gives an object the
 * wrong tile unless the template's tileset is the first of the map.
 */
final class Templates {
  private final Element document;
  private final FileHandle file;
  private final Map<String, Element> objectsByPath = new HashMap<>();

  private Templates(Element document, FileHandle file) {
    this.document = document;
    this.file = file;
  }

  static void expandAll(Element document, FileHandle file) {
    Templates templates = new Templates(document, file);
    for (Element object : document.getChildrenByNameRecursively("object")) {
      if (object.hasAttribute("template")) {
        inherit(object, templates.objectOf(object.getAttributes().remove("template")));
      }
    }
  }

  private Element objectOf(String path) {
    Element object = objectsByPath.get(path);
    if (object == null) {
      FileHandle templateFile = TiledGridLoader.relativeFile(file, path);
      Element template = new XmlReader().parse(templateFile);
      object = template == null ? null : template.getChildByName("object");
      if (template == null || object == null) {
        throw new IllegalArgumentException("the template " + templateFile + " has no object");
      }
      Element tileset = template.getChildByName("tileset");
      if (tileset != null && object.hasAttribute("gid")) {
        // A template numbers its tiles on its own, so its tile needs the map's number.
        long gid = Long.parseLong(object.getAttribute("gid"));
        gid += firstGidInMap(templateFile, tileset) - tileset.getIntAttribute("firstgid", 1);
        object.setAttribute("gid", Long.toString(gid));
      }
      objectsByPath.put(path, object);
    }
    return object;
  }

  private int firstGidInMap(FileHandle templateFile, Element templateTileset) {
    String wanted =
        TiledGridLoader.relativeFile(templateFile, templateTileset.getAttribute("source")).path();
    for (Element tileset : document.getChildrenByName("tileset")) {
      if (tileset.hasAttribute("source")
          && TiledGridLoader.relativeFile(file, tileset.getAttribute("source"))
              .path()
              .equals(wanted)) {
        return tileset.getIntAttribute("firstgid", 1);
      }
    }
    throw new IllegalArgumentException(
        "the template "
            + templateFile
            + " uses the tileset "
            + wanted
            + ", which "
            + file
            + " lacks");
  }

  /** Gives an object whatever its template has and the object does not override. */
  private static void inherit(Element object, Element template) {
    if (template.getAttributes() != null) {
      for (ObjectMap.Entry<String, String> attribute : template.getAttributes()) {
        if (!object.hasAttribute(attribute.key)) {
          object.setAttribute(attribute.key, attribute.value);
        }
      }
    }
    boolean hasOwnShape = object.getChildCount() > (object.hasChild("properties") ? 1 : 0);
    for (int i = 0; i < template.getChildCount(); i++) {
      Element child = template.getChild(i);
      if (child.getName().equals("properties")) {
        inheritProperties(object, child);
      } else if (!hasOwnShape) {
        object.addChild(child);
      }
    }
  }

  /** The object's own properties go last, because libGDX keeps the last value of each name. */
  private static void inheritProperties(Element object, Element inherited) {
    Array<Element> properties = inherited.getChildrenByName("property");
    Element own = object.getChildByName("properties");
    if (own != null) {
      properties.addAll(own.getChildrenByName("property"));
      object.removeChild(own);
    }
    Element merged = new Element("properties", object);
    for (Element property : properties) {
      merged.addChild(property);
    }
    object.addChild(merged);
  }
}
