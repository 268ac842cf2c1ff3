// Package overlay is a debugger for any Ebitengine game that is built on package ai: what
// wakes the trees, one agent in detail, layers of what the AI knows, breakpoints, and control of time.
//
// # Add it to a game
//
// Make one with [New]. Call [Overlay.Run] in the game's Update, in place of its tick, and
// [Overlay.Draw] last in its Draw. [Overlay.OwnsMouse], [Overlay.OwnsKeyboard] and
// [Overlay.OwnsCamera] say what the game must leave alone meanwhile. A game with a loop of
// its own calls [Overlay.Update] before an update's ticks, and [Overlay.AfterTick] after each.
//
// # Go back in time
//
// With a Timeline in its [Host], the overlay rewinds, shows an agent's past, and keeps a ghost
// of the future that [Overlay.WhatIf] changes.
//
// # Plug in the game's own
//
// [Overlay.Layers] takes drawings on the level, [Overlay.Add] a tab with a tool,
// [Overlay.AddPane] a view that fills the window, and [Overlay.AddButton] a command.
//
// Packages wakestats, inspect, breakpoints and whatif need no window; layers draws on the level, and panel has the widgets.
package overlay
