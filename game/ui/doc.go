// Package ui is the one look of every panel: a palette, the fonts, and
// ebitenui widgets dressed in them.
//
// To draw straight onto the screen, use the [Color] constants, take a [Pen]
// from [Fonts.Pen] or a [Theme], and call [Theme.Box] for a rounded panel.
//
// To build a panel, make a [Theme] for the current scale with [NewTheme] or,
// for a debugger, [NewDenseTheme]. Arrange widgets with [Theme.Panel],
// [Theme.Column], [Theme.Row] and [Theme.Grid], and show them with
// [Theme.Screen]. A [Dialog] is a screen of one panel that fits any window. When
// the scale changes, build them again. Lengths given to a theme are in points: pixels at scale 1.
//
// Buttons, labels, text fields and layouts are ebitenui's own. Where a widget paints
// itself instead, its comment says what the library's cannot do.
//
// Controls keep no value of their own. They read it through a function each
// frame, so they never go stale. Text is always plain, never markup.
//
// Read the mouse with [CurrentPointer], for which a finger can stand in.
//
// To work a screen by keyboard or gamepad, pass each [Nav] to [Screen.Navigate].
package ui
