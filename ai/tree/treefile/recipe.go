package treefile

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// recipe reads the keys of one query.
type recipe struct {
	*loader
	*definition
	query  query.Query
	failed bool
}

// build returns the query, and whether it finds only points.
func (r *recipe) build() (q query.Query, points bool) {
	var generators []query.Generator
	points = true
	r.each("from", func(entry argument, fx *effects) error {
		generator, err := r.parts.generator(entry, fx)
		if err == nil {
			generators, points = append(generators, generator), points && fx.points
		}
		return err
	})
	r.query = query.From(generators...)
	r.each("require", r.require)
	r.each("prefer", r.prefer)
	r.each("pick", r.pick)
	r.each("lifetime", func(entry argument, _ *effects) error {
		ticks, err := parseTicks(entry.text)
		if r.query = r.query.Lifetime(ticks); err != nil {
			return Duration("lifetime").refuse(entry.text, err)
		}
		return nil
	})
	return r.query, points
}

// each reads the entries of a key, and notes their mistakes.
func (r *recipe) each(key string, read func(argument, *effects) error) {
	list := r.Get(key)
	if list == nil {
		return
	}
	fail := func(err error, at site) {
		r.failed = r.failed || err != nil
		_ = r.note(err, at)
	}
	entries, err := r.registry.entries(r.part(list))
	if len(entries) > maxArguments {
		entries, err = nil, pastLimit(maxArguments, "entries under one key of a query")
	} else if len(entries) > 1 && (key == "pick" || key == "lifetime") {
		entries, err = nil, wrongShape(list, "one value")
	}
	fail(err, site{r.scope, list.Line})
	for _, entry := range entries {
		var fx effects
		arg, err := plainArgument(entry, key)
		if arg.quoted = false; err == nil {
			err = read(arg, &fx)
		}
		fail(err, entry.site())
		r.expectRuns(fx.results, "the query "+r.name, entry.site())
	}
}

// require reads "test", "not test" or "test <= bound".
func (r *recipe) require(entry argument, fx *effects) error {
	s := scanner{entry.text}
	negated := s.keyword("not")
	term, err := s.term(entry.at)
	if err != nil {
		return err
	}
	sign, o, err := s.operator()
	var bound, upper argument
	if sign != "" {
		if bound, err = s.term(entry.at); negated {
			o = o.Negated()
		}
		if o&value.Greater == 0 {
			upper = bound
		}
	}
	if err := cmp.Or(err, s.end("a comparison or nothing more")); err != nil {
		return err
	}
	test, err := r.parts.test(term, upper, fx)
	switch {
	case err != nil:
		return err
	case sign != "":
		return r.compare(test, o, bound, yamldoc.Clip(entry.text), fx)
	case negated:
		r.query = r.query.Reject(test)
	default:
		r.query = r.query.Require(test)
	}
	return nil
}

func (r *recipe) compare(test query.Test, o value.Operator, bound argument, label string, fx *effects) error {
	read, err := r.values.read(bound, Number("a comparison with "+test.Name()), fx)
	if err != nil {
		return err
	}
	limit := read.(value.Value[float32])
	switch x, constant := limit.Constant(); {
	case constant && o == value.AtMost:
		r.query = r.query.AtMost(test, x)
	case constant && o == value.AtLeast:
		r.query = r.query.AtLeast(test, x)
	default:
		r.query = r.query.Require(query.Judged(label, test, func(agent fact.ID, answer float32) bool {
			x, ok := limit.Peek(agent)
			return ok && value.Holds(answer, o, x)
		}))
	}
	return nil
}

// prefer reads "preference", "test" or "not test", with any weight before or after: "3 * test".
func (r *recipe) prefer(entry argument, fx *effects) error {
	s, weight := scanner{entry.text}, float32(1)
	if ahead := s; strings.Contains(s.rest, "*") {
		if first, err := ahead.term(entry.at); err == nil && ahead.symbol("*") {
			if number, err := parseNumber(first.text); err == nil {
				s, weight = ahead, number
			}
		}
	}
	negated := s.keyword("not")
	term, err := s.term(entry.at)
	if err != nil {
		return err
	}
	if s.symbol("*") {
		text := strings.TrimSpace(s.take(len(s.rest)))
		if weight, err = parseNumber(text); err != nil {
			return Number("weight").refuse(text, err)
		}
	}
	if err := s.end(`"* weight" or nothing more`); err != nil {
		return err
	}
	var score query.Score
	if negated {
		var test query.Test
		test, err = r.parts.test(term, argument{}, fx)
		score = query.Lowest(test)
	} else {
		score, err = r.parts.preference(term, fx)
	}
	r.query = r.query.Score(score.Weight(weight))
	return err
}

// pickPattern is what "pick" takes.
var pickPattern = regexp.MustCompile(`^(?:best|all|top +([0-9.]+) *%)$`)

func (r *recipe) pick(entry argument, _ *effects) error {
	text := strings.ToLower(entry.text)
	match := pickPattern.FindStringSubmatch(text)
	switch {
	case text == "best":
		return nil
	case text == "all":
		r.query = r.query.PickAll()
		return nil
	case match != nil:
		if percent, err := parseNumber(match[1]); err == nil && percent <= 100 {
			r.query = r.query.PickAmongTop(percent / 100)
			return nil
		}
	}
	return Word("pick").refuse(entry.text, errors.New("write best, all, or a share up to 100% such as top 25%"))
}
