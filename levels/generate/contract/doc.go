// Package contract makes up a heist from a seed and a difficulty, and writes it as a YAML level.
//
// Each kind of place paints its plan as areas with a purpose each. The rest is common to all places: doors join the areas, each is
// furnished for its purpose, keys and loot are laid along a route, and the staff get their rounds and hours.
// Only whole numbers are used, so a seed gives the same text on every platform.
//
// Everything in a level can be reached, but not always unseen: package game/headless/contract has the solver choose.
package contract
