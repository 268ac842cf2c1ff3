package treefile

// Traits are what a word promises and needs, from which loading works out its
// warnings. They change no behaviour. Each method returns its receiver.
type Traits struct {
	ends   ends
	needs  []need
	gives  []string
	points bool
}

// NeverFails says that a node succeeds or goes on, so that no later branch of a
// select or a fallback can run.
func (t *Traits) NeverFails() *Traits {
	t.ends.neverFails = true
	return t
}

// NeverSucceeds says that a node fails or goes on, so that no later step of a sequence can run.
func (t *Traits) NeverSucceeds() *Traits {
	t.ends.neverSucceeds = true
	return t
}

// NeverEnds is both [Traits.NeverFails] and [Traits.NeverSucceeds].
func (t *Traits) NeverEnds() *Traits { return t.NeverFails().NeverSucceeds() }

// Needs says that a node fails, or a value gives nothing, without something that
// another word [Traits.Gives]. what is worded for the warning: "a claim".
func (t *Traits) Needs(what, remedy string) *Traits {
	t.needs = append(t.needs, need{what: what, remedy: remedy})
	return t
}

// NeedsQuery says that a node uses the result of a query that is not among its arguments.
func (t *Traits) NeedsQuery(name string) *Traits {
	t.needs = append(t.needs, needForResult(name))
	return t
}

// Gives meets a need: a condition for its own branch, and a node for those after it.
func (t *Traits) Gives(what string) *Traits {
	t.gives = append(t.gives, what)
	return t
}

// OnlyPoints says that a generator's items are never things.
func (t *Traits) OnlyPoints() *Traits {
	t.points = true
	return t
}

// effects are the traits of one call, with those of its arguments.
type effects struct {
	Traits
	// results are the queries whose results it reads.
	results []*namedQuery
	polls   bool
}

func (fx *effects) declare(t *Traits) {
	fx.ends.neverFails = fx.ends.neverFails || t.ends.neverFails
	fx.ends.neverSucceeds = fx.ends.neverSucceeds || t.ends.neverSucceeds
	fx.points = fx.points || t.points
	fx.gives = append(fx.gives, t.gives...)
	fx.needs = append(fx.needs, t.needs...)
}

// needsOf lists what a node needs, the results that it reads included.
func (fx *effects) needsOf(c call) []need {
	var needs []need
	for _, n := range fx.needs {
		needs = append(needs, n.of(c))
	}
	for _, q := range fx.results {
		needs = append(needs, needForResult(q.name).of(c))
	}
	return needs
}
