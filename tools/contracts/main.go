//go:build unix

// Contracts measures generated contracts: whether they are ghosted, how two bots fare, and how long one takes to make.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"syscall"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/contract"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// longestRun is when the cautious bot gives up.
const longestRun = 15 * 60 * fact.Second

func main() {
	count := flag.Uint64("count", 40, "how many seeds at each difficulty")
	first := flag.Uint64("seed", 1, "the first seed")
	only := flag.Int("difficulty", 0, "one difficulty in place of all")
	flag.Parse()
	fmt.Println("| Difficulty | Guards | Ghosted | Sprint wins | Cautious bot wins | Its time | Solver's time: median (range) | Candidates | CPU: mean | Worst | Worst on two cores |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|---|---|")
	for difficulty := 1; difficulty <= contract.Hardest; difficulty++ {
		if *only != 0 && difficulty != *only {
			continue
		}
		var all []trial
		for seed := range *count {
			t, err := try(contract.Code{Difficulty: difficulty, Seed: *first + seed}, os.Stderr)
			if err != nil {
				log.Fatal(err)
			}
			all = append(all, t)
		}
		fmt.Println(row(difficulty, all))
	}
}

// trial is what one contract showed.
type trial struct {
	guards, candidates int
	// cpu is the time to make it on one core, and onTwo what that comes to on two.
	cpu, onTwo              time.Duration
	proof, sprint, cautious view.Outcome
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for bad arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// onTwoCores returns how long candidates take in pairs, from the times at which each began and the last ended.
func onTwoCores(marks []time.Duration) (total time.Duration) {
	for i := 1; i < len(marks); i += 2 {
		second := marks[min(i+1, len(marks)-1)] - marks[i]
		total += max(marks[i]-marks[i-1], second)
	}
	return total
}

// try makes a contract on one core, plays it three ways, and writes a line about it.
func try(code contract.Code, line io.Writer) (t trial, err error) {
	var starts []time.Duration
	c, err := contract.Make(context.Background(), code, contract.Options{Workers: 1, Progress: func(p contract.Progress) {
		if p.Candidate > len(starts) {
			starts = append(starts, cpuTime())
		}
	}})
	if err != nil {
		return t, err
	}
	level, err := c.Level(levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		return t, err
	}
	t = trial{guards: len(level.Guards), candidates: c.Candidates, cpu: cpuTime() - starts[0], onTwo: onTwoCores(append(starts, cpuTime()))}
	options := sim.Options{Seed: code.Seed}
	if t.sprint, err = pilot.Sprint(level, options, nil); err != nil {
		return t, err
	}
	m, err := sim.New(level, options)
	if err != nil {
		return t, err
	}
	opening := m.Snapshot()
	for _, controls := range c.Proof.Inputs {
		m.Step(controls)
	}
	t.proof = m.Status().Outcome()
	opening.Restore()
	for bot := pilot.NewCautious(m); m.Thief.Playing() && m.Now < longestRun; {
		m.Step(bot.Controls())
	}
	t.cautious = m.Status().Outcome()
	fmt.Fprintf(line, "%v seed %d, %s, %s: %d guards, candidate %d, %.2f s; solver %v; sprint %v; cautious %v\n",
		code, code.Seed, c.Place, c.Twist, t.guards, t.candidates, t.cpu.Seconds(), t.proof, t.sprint, t.cautious)
	return t, nil
}

func row(difficulty int, all []trial) string {
	var guards, pars, botTimes []int
	var ghosted, sprints, candidates int
	var total, worst, worstOnTwo time.Duration
	for _, t := range all {
		guards, pars = append(guards, t.guards), append(pars, int(t.proof.Ticks))
		candidates, total, worst = candidates+t.candidates, total+t.cpu, max(worst, t.cpu)
		worstOnTwo = max(worstOnTwo, t.onTwo)
		if t.proof.Rating == "Ghost" {
			ghosted++
		}
		if t.sprint.Result == "won" {
			sprints++
		}
		if t.cautious.Result == "won" {
			botTimes = append(botTimes, int(t.cautious.Ticks))
		}
	}
	n := float64(len(all))
	return fmt.Sprintf("| %d | %d to %d | %d of %d | %d | %d | %s | %s (%s to %s) | %.1f | %.2f s | %.2f s | %.2f s |",
		difficulty, slices.Min(guards), slices.Max(guards), ghosted, len(all), sprints, len(botTimes), median(botTimes),
		median(pars), clock(slices.Min(pars)), clock(slices.Max(pars)), float64(candidates)/n, total.Seconds()/n, worst.Seconds(), worstOnTwo.Seconds())
}

func median(ticks []int) string {
	if len(ticks) == 0 {
		return ""
	}
	return clock(slices.Sorted(slices.Values(ticks))[len(ticks)/2])
}

func clock(ticks int) string {
	seconds := ticks / int(fact.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
