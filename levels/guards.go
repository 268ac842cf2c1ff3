package levels

import (
	_ "embed"
	"slices"
	"sync"

	"tiptoe/levels/format/native"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// The built-in kinds of guard.
const (
	Patroller GuardKind = spec.Patroller
	Sentry    GuardKind = spec.Sentry
	Camera    GuardKind = "camera"
	Dog       GuardKind = "dog"
	Captive   GuardKind = "captive"
)

// The values of [GuardType].Side and [Look].Figure.
const (
	Garrison  = spec.Garrison
	Civilians = spec.Civilians
	Intruders = spec.Intruders

	GuardFigure    = spec.GuardFigure
	SentryFigure   = spec.SentryFigure
	CameraFigure   = spec.CameraFigure
	DogFigure      = spec.DogFigure
	CivilianFigure = spec.CivilianFigure
	CaptainFigure  = spec.CaptainFigure
)

// Figures lists the figures that a [Look] can have.
func Figures() []Figure { return slices.Clone(spec.Figures) }

//go:embed guards.kinds.yaml
var guardKindsFile []byte

var guardTypes = sync.OnceValue(func() []GuardType {
	b := build.New(nil, "guards.kinds.yaml", Kinds{})
	b.Kinds.BuiltIn = true
	native.ReadKinds(b, guardKindsFile)
	if err := b.Log.Err(); err != nil {
		panic(err)
	}
	return slices.Clip(b.Level.Kinds.Guards)
})
