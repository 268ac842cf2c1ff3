package geom

import "math"

// Heading returns the unit vector at the given degrees clockwise from east.
// Multiples of 90 are exact.
func Heading(degrees float32) Vec {
	quarters := math.Round(float64(degrees) / 90)
	radians := float64((float64(degrees) - float64(quarters*90)) * (math.Pi / 180))
	square := float64(radians * radians)
	// Taylor series: within 45 degrees six terms are beyond float32's precision.
	sin, cos := 1.0, 1.0
	for n := 12.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*square)/float64(n*(n+1))
		cos = 1 - float64(cos*square)/float64(n*(n-1))
	}
	v := Vec{float32(cos), float32(sin * radians)}
	for range int(math.Mod(quarters, 4)+4) % 4 {
		v = Vec{0 - v.Y, v.X}
	}
	return v
}

// Rotate turns v by the angle of the unit vector by.
func (v Vec) Rotate(by Vec) Vec {
	return Vec{float32(v.X*by.X) - float32(v.Y*by.Y), float32(v.X*by.Y) + float32(v.Y*by.X)}
}

// Unrotate undoes [Vec.Rotate]: it gives v in a frame whose x axis is facing.
func (v Vec) Unrotate(facing Vec) Vec { return Vec{facing.Dot(v), facing.Cross(v)} }

// TurnToward turns the unit vector v toward the unit vector goal by at most
// the angle of step, which is a [Heading] under 180 degrees.
func (v Vec) TurnToward(goal, step Vec) Vec {
	if v.IsZero() || v.Dot(goal) >= step.X {
		return goal
	}
	if v.Cross(goal) < 0 {
		step.Y = -step.Y
	}
	return v.Rotate(step).Unit()
}
