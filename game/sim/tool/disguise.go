package tool

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// CompanyReach is how near, in tiles, others must be to hide the thief.
	CompanyReach = 2.5
	// So many in the same uniform make a column, and so many civilians a crowd.
	column, crowd = 2, 3
	// companyLingers keeps a step out of line from giving the thief away.
	companyLingers = fact.Second
)

// Disguise works out what the thief looks like. It comes after the other tools, whose deeds count.
type Disguise struct {
	*People
	props   *prop.Set
	company struct {
		guise view.Guise
		until fact.Tick
	}
}

// NewDisguise returns the tool.
func NewDisguise(people *People, props *prop.Set) *Disguise {
	d := &Disguise{People: people, props: props}
	core.Keep(d.sys, &d.company)
	return d
}

// Act implements [Tool].
func (d *Disguise) Act(thief.Controls) {
	t := d.thief
	if !t.Playing() {
		return
	}
	if guise := d.amongOthers(); guise.Passes() {
		d.company.guise, d.company.until = guise, d.sys.Now+companyLingers
	}
	switch {
	case d.props.IsTrespassing(t):
		t.Guise = view.Trespassing
	case t.IsConspicuous():
		t.Guise = view.Conspicuous
	case d.sys.Now < d.company.until:
		t.Guise = d.company.guise
	case t.Uniform != "":
		t.Guise = view.Disguised
	default:
		t.Guise = view.Undisguised
	}
}

// Offer implements [Tool]. Uniforms are put on with the hands.
func (*Disguise) Offer(*view.Prompts) {}

// amongOthers returns the guise that those round the thief give, if any.
func (d *Disguise) amongOthers() view.Guise {
	alike, civilians := 0, 0
	for _, id := range d.within(CompanyReach) {
		kind := d.guards.Type(id)
		same, civilian := d.thief.Wears(kind), kind.Side == levels.Civilians
		if !same && !civilian || !d.guards.IsUp(id) || !d.sys.World.Clear(d.thief.Place(), d.sys.Place(id)) {
			continue
		}
		if same {
			alike++
		}
		if civilian {
			civilians++
		}
	}
	return Company(alike, civilians)
}

// Company returns the guise given by some who wear the thief's uniform and some civilians, all close by.
func Company(alike, civilians int) view.Guise {
	switch {
	case civilians >= crowd:
		return view.InCrowd
	case alike >= column:
		return view.InColumn
	}
	return view.Undisguised
}
