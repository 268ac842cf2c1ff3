// Package city plans a town of any size: avenues and alleys, plazas, markets,
// yards, and buildings with rooms. [Plan] is all there is to call.
package city
