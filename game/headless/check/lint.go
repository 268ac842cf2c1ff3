package check

import (
	"fmt"
	"slices"
	"sync"

	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/levels"
)

// maxAlike is how many problems one check lists before it only counts them.
const maxAlike = 100

type linter struct {
	*levels.Level
	report *Report
	// regions treats every door as open, as it is for guards.
	regions *levels.Regions
	file    string
	found   int
}

type severity bool

const (
	warning severity = false
	failure severity = true
)

func lint(level *levels.Level, report *Report) {
	l := &linter{Level: level, report: report, regions: level.Regions(level), file: level.Name}
	if len(level.Files) > 0 {
		l.file = level.Files[0]
	}
	access := newAccess(level)
	for _, check := range []func(){
		func() { l.checkGoals(access) },
		func() { l.checkKeys(access) },
		func() { l.checkJob(access) },
		l.checkPatrols, l.checkDoorsOnRounds, l.checkNames, l.checkPlacement, l.checkStart,
	} {
		l.found = 0
		if check(); l.found > maxAlike {
			report.Warn(fmt.Sprintf("%s: and %d more like the last", l.file, l.found-maxAlike))
		}
	}
}

// note records a problem. The text is made only if it will be shown.
func (l *linter) note(how severity, text func() string) {
	l.found++
	switch {
	case how == failure && (l.found <= maxAlike || !l.report.Failed):
		l.report.Fail(l.file + ": " + text())
	case l.found <= maxAlike:
		l.report.Warn(l.file + ": " + text())
	}
}

func describe(thing levels.Thing) string {
	if thing.Kind == levels.Key {
		return fmt.Sprintf("the key %q at %v", thing.Name, thing.At)
	}
	return fmt.Sprintf("the %s at %v", thing.Kind.Label(), thing.At)
}

// checkGoals wants as many things of each kind within the player's reach as the kind demands.
func (l *linter) checkGoals(access *access) {
	oneReached := map[levels.ThingKind]bool{}
	for _, thing := range l.Things {
		if l.Kinds.Thing(thing.Kind).Reach == levels.ReachOne && access.reaches(thing.At) {
			oneReached[thing.Kind] = true
		}
	}
	for _, thing := range l.Things {
		if l.Kinds.Thing(thing.Kind).Reach != levels.ReachNone && !access.reaches(thing.At) {
			l.note(severity(!oneReached[thing.Kind]), func() string { return l.outOfReach(thing) })
		}
	}
}

func (l *linter) outOfReach(thing levels.Thing) string {
	why := "it is behind a locked door whose key cannot be had; put the key within reach"
	switch {
	case !l.Walkable(thing.At):
		why = "it is in a solid tile; move it onto the floor"
	case l.regions.Of(thing.At) != l.regions.Of(l.Player):
		why = fmt.Sprintf("it is walled off from the player's start at %v; open a way to it", l.Player)
	}
	return describe(thing) + " cannot be reached: " + why
}

func (l *linter) checkKeys(access *access) {
	keys, locks := map[string]bool{}, map[string]bool{}
	for _, thing := range l.Things {
		switch thing.Kind {
		case levels.Key:
			keys[thing.Name] = true
		case levels.Door:
			locks[thing.Name] = true
		}
	}
	for _, thing := range l.Things {
		switch {
		case thing.Locked() && !keys[thing.Name]:
			l.note(warning, func() string {
				return fmt.Sprintf("%s needs the key %q, and there is none; add the key or unlock the door", describe(thing), thing.Name)
			})
		case thing.Kind != levels.Key:
		case !locks[thing.Name]:
			l.note(warning, func() string { return describe(thing) + " opens no door; give a door that key, or remove it" })
		case !access.holds[thing.Name]:
			l.note(failure, func() string {
				if door, behind := access.ownDoor(thing); behind {
					return fmt.Sprintf("%s cannot be reached: it is behind its own door at %v; move it outside", describe(thing), door)
				}
				return l.outOfReach(thing)
			})
		}
	}
}

func (l *linter) checkPatrols() {
	for number, guard := range l.Guards {
		// A kind's own tree may well walk the patrol.
		moves := slices.ContainsFunc(guard.Patrol, func(stop levels.Stop) bool { return stop.At != guard.At })
		if t := l.Kinds.Guard(guard.Kind); moves && !t.Patrols && (!t.OwnTree || !t.Walks) {
			l.note(warning, func() string {
				return fmt.Sprintf("guard %d at %v is a %v, which stands, but has a patrol; remove one or the other", number, guard.At, guard.Kind)
			})
		}
		for _, stop := range guard.Patrol {
			if l.regions.Of(stop.At) == l.regions.Of(guard.At) {
				continue
			}
			l.note(failure, func() string {
				why := "is in a wall or another solid tile; move it onto the floor"
				if l.Walkable(stop.At) {
					why = fmt.Sprintf("is cut off from its start at %v and cannot be reached; move it or open a way", guard.At)
				}
				return fmt.Sprintf("guard %d's patrol point %v %s", number, stop.At, why)
			})
		}
	}
}

// checkDoorsOnRounds finds stops that a shut door keeps a dog, or the like, from.
func (l *linter) checkDoorsOnRounds() {
	open := sync.OnceValue(func() *levels.Regions { return l.Regions(l.Open()) })
	for number, guard := range l.Guards {
		if !l.Kinds.Guard(guard.Kind).StoppedByDoors {
			continue
		}
		for _, stop := range guard.Patrol {
			if l.regions.Of(stop.At) == l.regions.Of(guard.At) && open().Of(stop.At) != open().Of(guard.At) {
				l.note(warning, func() string {
					return fmt.Sprintf("guard %d at %v is a %v, which opens no doors, but a shut one is in the way to its patrol point %v; move the point, or start the door open",
						number, guard.At, guard.Kind, stop.At)
				})
			}
		}
	}
}

// checkPlacement finds things that are of no use where they are. Goals and keys have their own checks.
func (l *linter) checkPlacement() {
	for _, thing := range l.Things {
		if t := l.Kinds.Thing(thing.Kind); t.Reach == levels.ReachNone && t.Kind != levels.Key && t.Tile.Walkable() && !l.Walkable(thing.At) {
			l.note(warning, func() string { return describe(thing) + " is in a solid tile; move it onto the floor" })
		}
	}
}

func (l *linter) checkStart() {
	vision, start := newVision(l.Level), l.Player.Center()
	for number, guard := range l.Guards {
		eye := pose.Pose{Place: guard.At.Center(), Facing: geom.Heading(guard.Facing)}
		// A camera soon covers its whole sweep.
		sight := levels.Sight{Range: guard.Sight.Range, Angle: guard.Sight.Angle + guard.Sweep}
		if l.Kinds.Guard(guard.Kind).Side != levels.Intruders && eye.Place.Dist(start) <= sight.Range+1 && vision.sees(vision.cone(sight), eye, start, bodyRadius) {
			l.note(warning, func() string {
				return fmt.Sprintf("the player starts at %v in view of guard %d at %v; move one, or turn the guard", l.Player, number, guard.At)
			})
		}
	}
}
