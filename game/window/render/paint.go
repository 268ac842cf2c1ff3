package render

import "tiptoe/game/window/render/paint"

// Camera is the one transform between tiles and screen pixels.
type Camera = paint.Camera

// Batch gathers anti-aliased shapes in screen pixels and draws them in one call.
type Batch = paint.Batch
