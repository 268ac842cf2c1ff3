// Package art holds the game's drawings: figures, things and icons, each a
// few shapes. It knows nothing of a match.
//
// Place a [Pen], then call the method that draws what you want. A drawing is
// about one unit across, centred on the pen, and faces along its x axis.
package art
