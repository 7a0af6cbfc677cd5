package dev.kickabout.simulator.camera;

import java.util.random.RandomGenerator;

/** Paints grounds and walls, no two alike. */
final class Materials {
  private static final int SIDE = Texture.Painter.SIDE;

  private Materials() {}

  /** One of a scene's grounds: carpet, grass, asphalt or floor. */
  static Texture ground(String name, RandomGenerator chance) {
    return switch (name) {
      case "carpet" -> carpet(chance);
      case "grass" -> grass(chance);
      case "asphalt" -> asphalt(chance);
      case "floor" -> floor(chance);
      default -> throw new IllegalArgumentException("no ground is called " + name);
    };
  }

  /** A wall with doors, posters and shelves. */
  static Texture wall(RandomGenerator chance) {
    Texture.Painter wall = new Texture.Painter(Colours.muted(chance), chance);
    for (int item = 0; item < 160; item++) {
      int size = item < 25 ? 130 : 26;
      int x = chance.nextInt(SIDE);
      int y = chance.nextInt(SIDE);
      int width = 1 + chance.nextInt(size);
      int height = 1 + chance.nextInt(size);
      if (item % 5 == 4) {
        wall.ellipse(x, y, width / 2, height / 2, Colours.muted(chance), 1);
      } else {
        wall.rectangle(x, y, width, height, Colours.muted(chance), 1);
      }
    }
    wall.rectangle(0, 0, SIDE, chance.nextInt(10), Colours.muted(chance), 1);
    return wall.grain(0.06).covering(6);
  }

  private static Texture carpet(RandomGenerator chance) {
    int green = Colours.near(0x357F40, 22, chance);
    return new Texture.Painter(green, chance)
        .strew(60, 60, green, 0.12)
        .grain(chance.nextDouble(0.06, 0.25))
        .covering(1.5);
  }

  private static Texture grass(RandomGenerator chance) {
    int green = Colours.near(0x4E7D2E, 18, chance);
    return new Texture.Painter(green, chance)
        .strew(50, 50, 0x7C7A3A, 0.2)
        .strew(5000, 4, 0x24451A, 0.5)
        .strew(5000, 3, 0x86AE4C, 0.5)
        .strew(chance.nextInt(30), 5, 0xB89A50, 0.9)
        .grain(0.3)
        .covering(2);
  }

  private static Texture asphalt(RandomGenerator chance) {
    int grey = Colours.near(0x010101 * chance.nextInt(60, 130), 5, chance);
    return new Texture.Painter(grey, chance)
        .strew(25, 70, 0x303030, 0.1)
        .strew(2500, 2, 0xB0B0B0, 0.45)
        .strew(chance.nextInt(12), 8, 0xA0A0A0, 0.6)
        .grain(0.28)
        .covering(2.5);
  }

  /** Planks or tiles. */
  private static Texture floor(RandomGenerator chance) {
    boolean planks = chance.nextBoolean();
    int base = Colours.near(planks ? 0xA47A4C : 0xA09C94, planks ? 18 : 12, chance);
    int length = planks ? 256 : 64;
    int width = planks ? 16 : 64;
    Texture.Painter floor = new Texture.Painter(Colours.lit(base, 0.6), chance);
    for (int y = 0; y < SIDE; y += width) {
      int shift = planks ? chance.nextInt(length) : 0;
      for (int x = 0; x < SIDE; x += length) {
        int shade = Colours.lit(base, chance.nextDouble(0.88, 1.12));
        floor.rectangle(x + shift, y, length - 1, width - 1, shade, 1);
      }
    }
    return floor.strew(40, 30, base, 0.15).grain(0.05).covering(3);
  }
}
