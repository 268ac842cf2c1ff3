package tree_test

import (
	"fmt"
	"math"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func TestEmptyCompositesHaveAResult(t *testing.T) {
	r := newRig(t)
	for _, n := range []tree.Node{tree.Sequence(), tree.All(), tree.Race(), tree.Repeat(0, r.task("a")), tree.Commit()} {
		r.run(n, "=success")
	}
	for _, n := range []tree.Node{tree.Select(), tree.Fallback(), tree.Scored(), tree.Random(rolls()), tree.Any()} {
		r.run(n, "=failure")
	}
}

func TestSequenceAdvancesWithinAPassAndStopsAtAFailure(t *testing.T) {
	r := newRig(t)
	r.run(tree.Sequence(r.act("1", true), r.task("a"), r.act("2", true), r.act("3", false), r.task("b")), "1 +a")
	r.succeed("a").tick("a:success 2 3 =failure")
}

func TestSelectCancelsTheOldBranchAndStartsTheNewInOnePass(t *testing.T) {
	r := newRig(t)
	r.run(tree.Select(r.when("a"), r.when("b"), r.task("c")), "+c")
	r.set("b", true).tick("c:cancelled +b")
	r.set("a", true).tick("b:cancelled +a")
	r.set("a", false).set("b", false).tick("a:cancelled +c")
	r.succeed("c").tick("c:success =success")
}

func TestAFailedBranchIsBarredUntilItsConditionIsSeenFalse(t *testing.T) {
	r := newRig(t).set("a", true)
	r.run(tree.Select(r.when("a"), r.task("b")), "+a")
	r.fail("a").tick("a:failure +b").sleeps(3)
	r.set("a", false).tick("")
	r.set("a", true).tick("b:cancelled +a")
	r.fail("a").tick("a:failure +b")
	r.fail("b").tick("b:failure =failure")
	r.trees.Restart(r.id)
	r.tick("+a")
}

func TestBelowTheRunningBranchOnlyBarredOnesAreWatched(t *testing.T) {
	r := newRig(t).set("b", true)
	r.run(tree.Select(r.when("a"), r.when("b"), r.when("c"), r.task("d")), "+b")
	r.fail("b").tick("b:failure +d")
	r.set("a", true).tick("d:cancelled +a")
	r.set("c", true).sleeps(1)
	r.set("b", false).tick("").woke("fact:b")
	r.set("b", true).tick("")
	r.set("a", false).tick("a:cancelled +b")
}

func TestSelectsAndWatchesHaveNoCapAt64(t *testing.T) {
	r := newRig(t)
	var branches []tree.Node
	for i := range 200 {
		branches = append(branches, r.when(fmt.Sprint("n", i)))
	}
	r.run(tree.Select(append(branches, r.task("idle"))...), "+idle")
	r.set("n150", true).tick("idle:cancelled +n150")
	r.set("n199", true).sleeps(1)
	r.fail("n150").tick("n150:failure +n199")
	r.set("n22", true).tick("n199:cancelled +n22")
}

func TestWhenOutsideASelectGuardsItsChildAndAloneIsACheck(t *testing.T) {
	r := newRig(t).set("ok", true).set("a", true)
	steps := tree.Sequence(tree.When(r.is("ok")), r.when("a"))
	r.run(steps, "+a")
	r.set("ok", false).tick("").set("ok", true).sleeps(1).set("ok", false)
	r.set("a", false).tick("a:cancelled =failure")
	r.set("a", true).run(steps, "=failure")
	r.run(tree.When(r.is("ok"), r.when("a")), "=failure")
	r.set("ok", true).run(tree.When(r.is("ok"), r.when("a")), "+a")
	r.set("a", false).tick("a:cancelled =failure")
}

func TestFallbackAsksEachDecoratorOnceOnArrival(t *testing.T) {
	r := newRig(t).set("b", true)
	r.run(tree.Fallback(r.when("a"), r.when("b"), r.when("c"), r.task("d"), r.task("e")), "+b")
	r.set("a", true).set("b", false).tick("")
	r.fail("b").tick("b:failure +d")
	r.succeed("d").tick("d:success =success")
}

func TestScoredTriesTheBestFirstAndTheUnscoredLast(t *testing.T) {
	r := newRig(t)
	option := func(name string, score float64, err error) tree.Node {
		return tree.Score(func(fact.ID) (float32, error) { return float32(score), err }, r.act(name, false))
	}
	r.run(tree.Scored(
		r.act("none", false), option("nan", math.NaN(), nil), option("error", 9, errBroken),
		option("lowest", math.Inf(-1), nil), option("tie1", 2, nil), option("tie2", 2, nil), option("best", 3, nil),
	), "error!broken best tie1 tie2 lowest none nan error =failure")
}

func TestScoredRanksOnceARun(t *testing.T) {
	r := newRig(t)
	var score float32
	changing := tree.Score(func(fact.ID) (float32, error) { return score, nil }, r.task("b"))
	fixed := tree.Score(func(fact.ID) (float32, error) { return 1, nil }, r.task("a"))
	r.run(tree.Forever(tree.Scored(changing, fixed)), "+a")
	score = 2
	r.trees.SetPolling(true)
	r.tick("").succeed("a").tick("a:success +b")
}

// rolls gives the values in turn, and an error once they run out.
func rolls(values ...float32) func(fact.ID) (float32, error) {
	return func(fact.ID) (float32, error) {
		if len(values) == 0 {
			return 0.9, errBroken
		}
		value := values[0]
		values = values[1:]
		return value, nil
	}
}

func TestRandomShufflesFromTheBackWithClampedRolls(t *testing.T) {
	r := newRig(t)
	shuffled := func(values ...float32) tree.Node {
		return tree.Random(rolls(values...), r.act("a", false), r.act("b", false), r.act("c", false))
	}
	r.run(shuffled(0, 0.5), "c b a =failure")
	r.run(shuffled(0.4, 0), "c a b =failure")
	r.run(shuffled(1, float32(math.Inf(1))), "a b c =failure")
	r.run(shuffled(-1, float32(math.NaN())), "b c a =failure")
	r.run(shuffled(0.99), "random!broken b a c =failure")
}

func TestParallelsAreDecidedByTheirOwnResults(t *testing.T) {
	r := newRig(t)
	three := []tree.Node{r.task("a"), r.task("b"), r.task("c")}
	r.run(tree.All(three...), "+a +b +c").succeed("a").tick("a:success").fail("c").tick("c:failure b:cancelled =failure")
	r.run(tree.Any(three...), "+a +b +c").fail("a").tick("a:failure").succeed("c").tick("c:success b:cancelled =success")
	r.run(tree.Race(three...), "+a +b +c").fail("b").tick("b:failure a:cancelled c:cancelled =failure")
	r.run(tree.All(three...), "+a +b +c").succeed("a").succeed("b").succeed("c").tick("a:success b:success c:success =success")
	r.run(tree.Any(r.act("1", false), r.act("2", false)), "1 2 =failure")
	r.run(tree.Race(r.act("1", true), r.task("a")), "1 =success")
}

func TestInvertAndSucceedChangeOnlyResults(t *testing.T) {
	r := newRig(t)
	r.run(tree.Invert(r.task("a")), "+a").succeed("a").tick("a:success =failure")
	r.run(tree.Invert(r.act("1", true), r.act("2", false), r.act("3", true)), "1 2 =success")
	r.run(tree.Succeed(r.task("a")), "+a").fail("a").tick("a:failure =success")
	r.run(tree.Succeed(r.act("1", true)), "1 =success")
}

func TestAnActsErrorIsReportedAndFails(t *testing.T) {
	newRig(t).run(tree.Act("act", func(fact.ID) (bool, error) { return true, errBroken }), "act!broken =failure")
}

func TestAnAbortReachesEveryRunningDescendantOnce(t *testing.T) {
	r := newRig(t).set("go", true)
	deep := tree.All(tree.Forever(tree.Invert(r.task("a"))), tree.Timeout(99, tree.Select(r.task("b"))), r.task("done"))
	r.run(tree.Select(tree.When(r.is("go"), deep), r.task("c")), "+a +b +done")
	r.succeed("done").tick("done:success")
	r.set("go", false).tick("a:cancelled b:cancelled +c").sleeps(120)
}

func TestANodeUsedTwiceActsAsIfWrittenOutTwice(t *testing.T) {
	r := newRig(t)
	piece := tree.Repeat(2, tree.Wait(2), r.act("beat", true))
	r.run(tree.All(piece, tree.Sequence(tree.Wait(1), piece)), "")
	r.tick("").tick("beat").tick("beat").tick("beat").tick("beat =success")
}

func TestAnEarlierBranchThatStartsRunningHaltsALaterOneMidSequence(t *testing.T) {
	r := newRig(t)
	r.run(tree.Select(tree.When(r.is("hurt"), r.task("heal")), tree.Sequence(r.task("a"), r.task("b"))), "+a")
	r.succeed("a").tick("a:success +b")
	r.set("hurt", true).tick("b:cancelled +heal").sleeps(3)
	r.set("hurt", false).tick("heal:cancelled +a")
}
