package test

import (
	"errors"
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// A player who gets no further than stuckWithin tiles in stuckAfter is stuck.
const stuckAfter, stuckWithin = 3 * fact.Second, 0.5

// move takes the player to a tile, or as far as the run lasts.
func (r *run) move(goal geom.Cell, gait view.Gait) error {
	if err := r.checkPlaying(); err != nil {
		return err
	}
	if r.pilot == nil {
		r.pilot = pilot.New(r.match)
	}
	player := r.match.Thief
	if !r.pilot.HeadFor(goal) {
		if !r.match.World.Walkable(goal) {
			return fmt.Errorf("nobody can stand on %v", goal)
		}
		return fmt.Errorf("the player has no way from %v to %v with the keys in hand", player.Place().Cell(), goal)
	}
	if r.stance = view.Walk; gait == view.Sneak {
		r.stance = gait
	}
	for from, since := player.Place(), r.match.Now; player.Playing(); {
		controls := r.pilot.Steer(gait)
		switch {
		case r.pilot.Arrived():
			return nil
		case player.Place().Dist(from) > stuckWithin:
			from, since = player.Place(), r.match.Now
		case r.match.Now-since >= stuckAfter:
			return fmt.Errorf("the player is stuck at %v on the way to %v", player.Place(), goal)
		}
		if err := r.tick(controls); err != nil {
			return err
		}
	}
	if r.match.Status().Phase == view.Lost && !r.expectsLoss {
		return fmt.Errorf(`the run was lost at %v on the way to %v; "invulnerable: true" would let the player go on`, player.Place(), goal)
	}
	return nil
}

func (r *run) checkPlaying() error {
	if !r.match.Thief.Playing() {
		return fmt.Errorf("the player can do nothing, as the run was %v", r.match.Status().Outcome())
	}
	return nil
}

// press gives the controls for one tick if they are possible, and otherwise fails with the reason.
func (r *run) press(controls sim.Controls, possible bool, otherwise string) error {
	if err := r.checkPlaying(); err != nil {
		return err
	}
	if !possible {
		return errors.New(otherwise)
	}
	controls.Gait = r.stance
	return r.tick(controls)
}

func (r *run) throw(at geom.Vec) error {
	if r.match.Thief.Hiding {
		return errors.New("the player cannot throw from a hiding place")
	}
	before := r.match.Thief.Coins
	err := r.press(sim.Controls{Throw: true, Aim: at}, before > 0, `the player has no coin left; the level's "coins" gives more`)
	if err == nil && r.match.Thief.Coins == before {
		return errors.New("the player cannot throw with so many coins in the air; wait first")
	}
	return err
}

func (r *run) takedown() error {
	return r.press(sim.Controls{Takedown: true}, r.match.Scene().Prompts().Takedown.Text != "",
		fmt.Sprintf("the player at %v has nobody to take down; stand close behind a guard who is not fighting", r.match.Thief.Place()))
}

func (r *run) use() error {
	return r.press(sim.Controls{Use: true}, r.match.Scene().Prompts().Use.Text != "",
		fmt.Sprintf("the player at %v has nothing to use; stand on the tile next to it", r.match.Thief.Place()))
}

func (r *run) smoke() error {
	return r.press(sim.Controls{Smoke: true}, r.match.Thief.Supplies.Smoke > 0, `the player has no smoke bomb left; the level's "smoke" gives more`)
}

func (r *run) wedge() error {
	if r.match.Thief.Supplies.Wedges == 0 {
		return errors.New(`the player has no wedge left; the level's "wedges" gives more`)
	}
	return r.press(sim.Controls{Wedge: true}, r.match.Scene().Prompts().Wedge.Text != "",
		fmt.Sprintf("the player at %v has no door to wedge; stand next to one that nobody is in", r.match.Thief.Place()))
}

func (r *run) shove() error {
	if r.match.Thief.Supplies.Shoves == 0 {
		return errors.New(`the player has no shove left; the level's "shoves" gives more`)
	}
	return r.press(sim.Controls{Shove: true}, r.match.Scene().Prompts().Shove.Text != "",
		fmt.Sprintf("the player at %v has nobody to shove; stand within 1.5 tiles of a guard", r.match.Thief.Place()))
}
