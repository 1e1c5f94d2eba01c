package io.github.tilepath.gdx;

import com.badlogic.gdx.Files.FileType;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Notices a game that forgot to name its Tiled project. A map does not say which project it belongs
 * to, so this looks in the map's folder and in the folders above. It never takes values from what
 * it finds, because a packaged game may be unable to list its folders.
 */
final class NearbyProjects {
  final FileHandle mapFile;

  /** The project of each class that has a "blocked" or a "cost", once the search has run. */
  private @Nullable Map<String, FileHandle> projectsByClass;

  NearbyProjects(FileHandle mapFile) {
    this.mapFile = mapFile;
  }

  /** Refuses a class whose walls or costs would be missed. */
  void checkClass(String name) {
    if (projectsByClass == null) {
      projectsByClass = search();
    }
    FileHandle project = projectsByClass.get(name);
    if (project != null) {
      throw new IllegalArgumentException(
          mapFile
              + " uses the class \""
              + name
              + "\", whose \"blocked\" or \"cost\" is defined in "
              + project
              + "; set the loader's parameter projectFilePath to that file");
    }
  }

  private Map<String, FileHandle> search() {
    Map<String, FileHandle> found = new HashMap<>();
    FileHandle folder = mapFile;
    while (folder.type() != FileType.Classpath && !folder.parent().equals(folder)) {
      folder = folder.parent();
      // On the desktop, the empty path of the assets folder cannot be listed.
      FileHandle listable = folder.path().isEmpty() ? folder.child(".") : folder;
      for (FileHandle project : listable.list(".tiled-project")) {
        addClasses(project, found);
      }
    }
    return found;
  }

  private static void addClasses(FileHandle project, Map<String, FileHandle> found) {
    JsonValue root = new JsonReader().parse(project);
    JsonValue type = root == null ? null : root.getChild("propertyTypes");
    for (; type != null; type = type.next) {
      for (JsonValue member = type.getChild("members"); member != null; member = member.next) {
        if (CellProperties.isKnownName(member.getString("name", ""))) {
          found.put(type.getString("name", ""), project);
        }
      }
    }
  }
}
