package thief

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
)

// Controls is what the player does in one tick. Replays store it as JSON.
type Controls struct {
	// MoveX and MoveY run from -127 to 127. A push longer than 127 is full speed.
	MoveX int8      `json:"x,omitempty"`
	MoveY int8      `json:"y,omitempty"`
	Gait  view.Gait `json:"gait,omitempty"`
	// Use, Takedown and Throw are set on the tick of the press.
	Use      bool `json:"use,omitempty"`
	Takedown bool `json:"takedown,omitempty"`
	Throw    bool `json:"throw,omitempty"`
	// So are Smoke, Wedge and Shove.
	Smoke bool `json:"smoke,omitempty"`
	Wedge bool `json:"wedge,omitempty"`
	Shove bool `json:"shove,omitempty"`
	// Aim is the place to throw at.
	Aim geom.Vec `json:"aim,omitzero"`
}

const fullPush = 127

// Toward returns controls that push fully in a direction.
func Toward(direction geom.Vec, gait view.Gait) Controls { return Push(direction.Unit(), gait) }

// Push returns controls that push by a share of full speed, which is 1 long.
func Push(share geom.Vec, gait view.Gait) Controls {
	if share.LenSq() > 1.01 {
		share = share.Unit()
	}
	push := share.Scale(fullPush)
	return Controls{MoveX: int8(push.X), MoveY: int8(push.Y), Gait: gait}
}

// push returns the movement asked for, at most 1 long.
func (c Controls) push() geom.Vec {
	push := geom.V(float32(c.MoveX)/fullPush, float32(c.MoveY)/fullPush)
	if push.LenSq() > 1 {
		return push.Unit()
	}
	return push
}
