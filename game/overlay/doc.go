// Package overlay is the debugger that lies over a match: what wakes the guards'
// trees, one guard in detail, layers of what the AI knows, and control of time.
//
// Make one with [New], and give it any [Tool] with [Overlay.Add]. Call [Overlay.Update]
// once an update before its ticks, [Overlay.AfterTick] after each tick, and
// [Overlay.Draw] last in each frame. [Overlay.OwnsMouse], [Overlay.OwnsKeyboard] and
// [Overlay.OwnsCamera] say what the game must leave alone meanwhile.
//
// Each tab, the inspector, the selection, the camera, time and the pointer is a type
// with its own state, and [Overlay] joins them. Packages wakestats, inspect and
// breakpoints need no window; layers draws on the level, and panel has the widgets.
package overlay
