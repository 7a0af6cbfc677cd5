/**
 * Plays on the 3D league's servers: SimSpark with spheres, SimSpark with NAOs through
 * magmaFatProxy, and RCSSServerMJ with T1s.
 *
 * <p>Start at {@link dev.kickabout.leagues.internal.soccer3d.Troop}. All that differs between the
 * three is in a {@link dev.kickabout.leagues.internal.soccer3d.Rig}.
 */
package dev.kickabout.leagues.internal.soccer3d;
