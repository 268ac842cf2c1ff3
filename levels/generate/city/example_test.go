package city_test

import (
	"fmt"
	"strings"

	"tiptoe/levels/generate/city"
)

func ExamplePlan() {
	plan := city.Plan(1, 1000)
	fmt.Println(strings.Count(plan, "\n"), "rows,", strings.Count(plan, "$"), "pieces of loot")
	// Output: 178 rows, 5 pieces of loot
}
