// Package overlay is the debugger that lies over a match: what wakes the
// guards' trees, one guard's mind, layers of what the AI knows, control of
// time, and the sandbox's tools.
//
// Make one with [New]. Call [Overlay.Update] once an update before its ticks,
// [Overlay.AfterTick] after each tick, and [Overlay.Draw] last in each frame.
// [Overlay.OwnsMouse], [Overlay.OwnsKeyboard] and [Overlay.OwnsCamera] say what
// the game must leave alone meanwhile. Call [Overlay.Rescue] before giving a match up.
//
// This package holds the panels and the input. The counting is in pulse, the
// inspector's content in dossier, breakpoints in breaks, and editing and saving
// in sandbox, none of which needs a window. Package layers draws on the level,
// and sheet has the lists and graphs.
package overlay
