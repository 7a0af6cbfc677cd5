package dev.kickabout.game.input;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The code in a playbook's {@code lib/}: jars, or classes laid out in the folder itself. */
public final class PluginLoader {
  private final Optional<ClassLoader> loader;
  private final Place place;

  /** Each load has a class loader of its own, so two versions of one class can play each other. */
  public PluginLoader(List<Path> playbookFolders) {
    List<Path> folders =
        playbookFolders.stream()
            .map(folder -> folder.resolve("lib"))
            .filter(Files::isDirectory)
            .toList();
    URL[] urls = folders.stream().flatMap(folder -> locations(folder).stream()).toArray(URL[]::new);
    loader =
        folders.isEmpty()
            ? Optional.empty()
            : Optional.of(new URLClassLoader(urls, PluginLoader.class.getClassLoader()));
    place = Place.of(folders.isEmpty() ? "lib" : folders.get(0));
  }

  private static List<URL> locations(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      List<URL> urls = new ArrayList<>(List.of(folder.toUri().toURL()));
      for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
        urls.add(jar.toUri().toURL());
      }
      return urls;
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  /** New instances of every class that offers a service. */
  public <T> List<T> load(Class<T> service) {
    try {
      return loader.stream()
          .flatMap(classes -> ServiceLoader.load(service, classes).stream())
          .map(ServiceLoader.Provider::get)
          .toList();
    } catch (ServiceConfigurationError | LinkageError broken) {
      throw new InputException(
          place,
          "cannot load a class: " + broken.getMessage(),
          "Compile it for Java 17, public and with a public constructor of no arguments, and name it in META-INF/services/"
              + service.getName()
              + ".");
    }
  }
}
