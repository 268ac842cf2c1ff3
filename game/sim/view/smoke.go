package view

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// SmokeRadius is the reach of a cloud, in tiles.
const SmokeRadius = 2.5

// SmokeSpan is how long a cloud lasts.
const SmokeSpan = 8 * fact.Second

// Cloud is the smoke of a bomb, or none if it is zero.
type Cloud struct {
	Place geom.Vec  `json:"place"`
	Until fact.Tick `json:"until"`
}

// Clouds is all the smoke in a level. One more bomb replaces the oldest.
type Clouds [4]Cloud
