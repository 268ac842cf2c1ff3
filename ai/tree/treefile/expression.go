package treefile

import (
	"strings"

	"tiptoe/ai/tree"
)

// expression parses "a and not (b or c(2) < 3)". A comparison binds tightest, then not, and, or.
type expression struct {
	compiler conditionCompiler
	whole    argument
	scanner
}

func (e *expression) or() (decorator, error) { return e.chain(tree.Or, "or", "||", e.and) }

func (e *expression) and() (decorator, error) { return e.chain(tree.And, "and", "&&", e.operand) }

func (e *expression) chain(operator func(...tree.Decorator) tree.Decorator, word, symbol string, operand func() (decorator, error)) (decorator, error) {
	return e.compiler.join(operator, func() (decorator, bool, error) {
		d, err := operand()
		return d, e.keyword(word) || e.symbol(symbol), err
	})
}

func (e *expression) operand() (decorator, error) {
	return deeper(e.compiler.loader, func() (decorator, error) {
		if e.keyword("not") || e.symbol("!") {
			return negate(e.operand())
		}
		if e.symbol("(") {
			d, err := e.or()
			if err == nil && !e.symbol(")") {
				err = e.expected(`")"`)
			}
			return d, err
		}
		return e.leaf()
	})
}

// leaf reads a comparison or a single term. After a mistake in its meaning, the
// rest of the expression is still read.
func (e *expression) leaf() (d decorator, err error) {
	at := e.whole.at
	left, err := e.term(at)
	if err != nil {
		return d, err
	}
	sign, o, err := e.operator()
	if err != nil {
		return d, err
	}
	switch use, notCall := parseCall(left.text, at); {
	case sign != "":
		right, malformed := e.term(at)
		if malformed != nil {
			return d, malformed
		}
		d, err = e.compiler.comparison(left, sign, o, right)
	case notCall == nil:
		d, err = e.compiler.named(use, left)
	case strings.Contains(left.text, "."):
		d, err = e.compiler.flag(left)
	default:
		return d, notCall
	}
	return recovered(e.compiler.loader, at, d, e.whole.blame(err))
}
