/**
 * Plays on the 3D league's servers: SimSpark with spheres, SimSpark with NAOs through
 * magmaFatProxy, and RCSSServerMJ with T1s.
 *
 * <p>Start at {@link dev.kickabout.leagues.soccer3d.Team3d}. All that differs between the three is
 * in a {@link dev.kickabout.leagues.soccer3d.BodyAdapter}.
 */
package dev.kickabout.leagues.soccer3d;
