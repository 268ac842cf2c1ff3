package tiled

import (
	"cmp"
	"fmt"
	"strconv"

	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// dropBuiltInDefaults removes the defaults of a guard's class that only repeat the
// game's own, so that they cannot outweigh its "kind" or "facing". It returns
// the sight that Tiled shows for it, with zero for what comes from elsewhere.
func (r *reader) dropBuiltInDefaults(given map[string]tmx.Property, role string) (shown spec.Sight) {
	builtIn := cmp.Or(r.Level.Kinds.Guard(spec.GuardKind(role)), r.Level.Kinds.Guard(spec.Patroller))
	drop := func(key string, value float32) float32 {
		if !given[key].IsDefault || !isNumber(given[key], value) {
			return 0
		}
		delete(given, key)
		return value
	}
	if kind := given["kind"]; kind.IsDefault && r.Words.Find(kind.Value) == string(builtIn.Kind) {
		delete(given, "kind")
	}
	if _, hasSight := given["sight"]; hasSight {
		return shown
	}
	return spec.Sight{Range: drop("range", builtIn.Sight.Range), Angle: drop("angle", builtIn.Sight.Angle)}
}

// warnOfShownSight warns if Tiled shows a sight that a guard's kind has replaced.
func (r *reader) warnOfShownSight(o *tmx.Object, g *build.Guard, shown spec.Sight) {
	if shown.Range != 0 && shown.Range != g.Sight.Range || shown.Angle != 0 && shown.Angle != g.Sight.Angle {
		r.Log.Warn(o.Line, fmt.Sprintf("this %s has range %g and angle %g, not the defaults that Tiled shows for its class", g.Kind, g.Sight.Range, g.Sight.Angle),
			fmt.Sprintf("give it the class %q", g.Kind))
	}
}

// builtInSweep is the sweep of the game's own camera.
func (r *reader) builtInSweep() float32 { return r.Level.Kinds.Guard("camera").Sweep }

func isNumber(p tmx.Property, want float32) bool {
	value, err := strconv.ParseFloat(p.Value, 32)
	return err == nil && float32(value) == want
}
