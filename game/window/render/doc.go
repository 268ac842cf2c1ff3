// Package render draws a match. It only reads, so drawing never changes a run.
//
//   - To show a match, give a [Renderer] its scene with [Renderer.Show], call [Renderer.BeforeTick] and
//     [Renderer.AfterTick] round every tick that is shown, and [Renderer.Draw]
//     and [Renderer.DrawHUD] every frame. After a jump in time, call Show again.
//   - To go between tiles and pixels, use a [paint.Camera].
//   - To draw shapes of your own on top, fill a [paint.Batch].
//
// The ground is drawn by package terrain, figures and things by art, what
// follows a cue by effect, and the panels by hud.
package render
