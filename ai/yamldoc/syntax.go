package yamldoc

import (
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

func badYAML(line int, cause, remedy string) *Error {
	return &Error{Line: line, Cause: "bad YAML: " + cause, Remedy: remedy}
}

func tabIndent(line int) *Error {
	return badYAML(line, "the line is indented with a tab", "indent with spaces")
}

func tooDeep(line int) *Error {
	return &Error{Line: line, Cause: fmt.Sprintf("nesting is deeper than the limit of %d levels", MaxDepth), Remedy: "flatten it"}
}

func tooManyValues(line int) *Error {
	return &Error{Line: line, Cause: "with any aliases expanded the file is past the limit of 3 million values (64 MiB at the most)", Remedy: "make it smaller"}
}

func unwantedTag(line int, tag string) *Error {
	return &Error{Line: line, Cause: fmt.Sprintf("YAML reads %q as a tag", Clip(tag)), Remedy: `remove the "!", or put the text in quotes`}
}

func unknownAlias(line int, name string) *Error {
	cause := fmt.Sprintf("the alias *%s names no anchor that ends above it", Clip(unmask(name, false)))
	return &Error{Line: line, Cause: cause, Remedy: "define the anchor first, or put the text in quotes"}
}

// explanation rewords the library's errors that contain part.
type explanation struct{ part, cause, remedy string }

// The last explanation fits any error.
var explanations = []explanation{
	{"',' or ']'", "a [ is not closed, or lacks a comma", "add the ] or the comma"},
	{"',' or '}'", "a { is not closed, lacks a comma, or has a key split across lines", "add the } or the comma, or put the key and its colon on one line"},
	{"node content", "a comma has nothing before it, or a bracket is not closed", "remove the comma, or close the bracket"},
	{"end of stream", "a quote is not closed", "add the closing quote"},
	{"not allowed in this context", "a list or map starts in the middle of a line, or is indented under a value",
		"line it up with the keys above, move it to a line of its own, or put the text in quotes"},
	{"expected ':'", `expected "key: value"`, "check the indentation, and that a space follows the colon"},
	{"escape", "a backslash starts no escape that can be read", "double the backslash, or use single quotes"},
	{"hexdecimal", "a backslash starts no escape that can be read", "double the backslash, or use single quotes"},
	{"cannot start any token", "a value cannot start with one of @ ` % | >", "remove it, or put the text in quotes"},
	{"comment or line break", "text follows | or > on its line", "start the text on the next line, or put it in quotes"},
	{"", "the line does not fit here", "check the indentation, quotes and brackets"},
}

var (
	complaint    = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	noBreakSpace = regexp.MustCompile(`(:|^[ -]*)\x{a0}`)
	bareTag      = regexp.MustCompile(`(?:^|: |- |[,\[{]) *(![^\s,\[\]{}]*)`)
)

// syntaxError words the library's error, which it met within the first read bytes of source.
func syntaxError(err error, source string, read int) *Error {
	const noBreakCause, noBreakRemedy = "a no-break space stands where a space belongs", "type an ordinary space in its place"
	parts := complaint.FindStringSubmatch(err.Error())
	problem := parts[2]
	line, _ := strconv.Atoi(parts[1])
	line, above, text := faultyLine(err, source[:read], line)
	text = unmask(text[:min(len(text), 512)], false)
	switch tag := bareTag.FindStringSubmatch(text); {
	case strings.Contains(problem, "max depth"):
		return tooDeep(line)
	case strings.HasPrefix(problem, "unknown anchor"):
		return unknownAlias(line, strings.Split(problem, "'")[1])
	case strings.HasPrefix(strings.TrimLeft(text, " "), "\t"):
		return tabIndent(line)
	case noBreakSpace.MatchString(text):
		return badYAML(line, noBreakCause, noBreakRemedy)
	case len(above) < 512 && noBreakSpace.MatchString(above):
		return badYAML(line-1, noBreakCause, noBreakRemedy)
	case tag != nil:
		return unwantedTag(line, tag[1])
	}
	e := explanations[slices.IndexFunc(explanations, func(e explanation) bool { return strings.Contains(problem, e.part) })]
	return badYAML(line, fmt.Sprintf("%s: %q", e.cause, Clip(strings.TrimSpace(text))), e.remedy)
}

// faultyLine returns the first line with which the text fails as it did, and the one above. The
// library's own number is often that of the enclosing list or map, or one short.
// A text too large to parse again keeps that number.
func faultyLine(err error, source string, reported int) (number int, above, text string) {
	const small = 256 << 10
	head := func(lines int) (length int) {
		for line := range strings.Lines(source) {
			if lines--; lines < 0 {
				break
			}
			length, above, text = length+len(line), text, line
		}
		return length
	}
	if number = max(reported, 1); len(source) <= small {
		number = 1 + sort.Search(strings.Count(strings.TrimRight(source, "\n"), "\n"), func(i int) bool {
			again := yaml.Unmarshal([]byte(source[:head(i+1)]), new(yaml.Node))
			return again != nil && again.Error() == err.Error()
		})
	}
	text = ""
	head(number)
	return number, above, text
}
