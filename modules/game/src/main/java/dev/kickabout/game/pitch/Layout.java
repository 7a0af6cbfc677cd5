package dev.kickabout.game.pitch;

/**
 * The measures of a pitch, in metres, to the middles of lines and posts.
 *
 * @param border the ground outside the lines
 * @param circleRadius 0 where there is no centre circle
 * @param penaltyMark its distance from the goal line; 0 where there is none
 */
public record Layout(
    double length,
    double width,
    double border,
    double lineWidth,
    GoalFrame goal,
    Area penaltyArea,
    Area goalArea,
    double circleRadius,
    double penaltyMark) {

  /** The size of each goal. */
  public record GoalFrame(double width, double height, double depth, double postRadius) {}

  public Layout resized(double newLength, double newWidth) {
    return new Layout(
        newLength,
        newWidth,
        border,
        lineWidth,
        goal,
        penaltyArea,
        goalArea,
        circleRadius,
        penaltyMark);
  }
}
