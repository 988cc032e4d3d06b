package pofile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

const mostForms, longestRule = 16, 1024

// Plurals is a language's rule for choosing among the forms of a message.
type Plurals struct {
	Count int
	rule  expression
}

type expression func(n uint64) uint64

var englishPlurals = Plurals{2, func(n uint64) uint64 { return truth(n != 1) }}

// Form returns the index of the form for a count. Like gettext, it is 0 if the rule gives none.
func (p Plurals) Form(count uint64) int {
	if form := p.rule(count); form < uint64(p.Count) {
		return int(form)
	}
	return 0
}

var (
	pluralForms = regexp.MustCompile(`^nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]*);*\s*$`)
	token       = regexp.MustCompile(`\d+|&&|\|\||[=!<>]=|\S`)
)

func parsePlurals(text string) (Plurals, error) {
	parts := pluralForms.FindStringSubmatch(text[:min(len(text), longestRule)])
	if parts == nil || len(text) > longestRule {
		return Plurals{}, errors.New(`write it like "nplurals=2; plural=n != 1;"`)
	}
	count, _ := strconv.Atoi(parts[1])
	if count < 1 || count > mostForms {
		return Plurals{}, fmt.Errorf("nplurals must be from 1 to %d", mostForms)
	}
	p := ruleParser{tokens: token.FindAllString(parts[2], -1)}
	rule := p.choice()
	if p.failed || len(p.tokens) > 0 {
		return Plurals{}, fmt.Errorf("%.60q is not an expression of n; copy the language's rule from the gettext manual", parts[2])
	}
	return Plurals{count, rule}, nil
}

// ruleParser reads the part of C that gettext allows, in which all numbers are unsigned.
type ruleParser struct {
	tokens []string
	failed bool
}

func (p *ruleParser) take(wanted ...string) (token string) {
	if len(p.tokens) > 0 && (wanted == nil || slices.Contains(wanted, p.tokens[0])) {
		token, p.tokens = p.tokens[0], p.tokens[1:]
	}
	return token
}

func (p *ruleParser) expect(token string) { p.failed = p.take(token) == "" || p.failed }

func (p *ruleParser) choice() expression {
	test := p.binary(0)
	if p.take("?") == "" {
		return test
	}
	yes := p.choice()
	p.expect(":")
	no := p.choice()
	return func(n uint64) uint64 {
		if test(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

// precedence runs from the loosest operators to the tightest.
var precedence = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<", ">", "<=", ">="}, {"+", "-"}, {"*", "/", "%"}}

func (p *ruleParser) binary(level int) expression {
	if level == len(precedence) {
		return p.operand()
	}
	result := p.binary(level + 1)
	for {
		operator := p.take(precedence[level]...)
		if operator == "" {
			return result
		}
		left, right := result, p.binary(level+1)
		result = func(n uint64) uint64 { return apply(operator, left(n), right(n)) }
	}
}

func (p *ruleParser) operand() expression {
	switch token := p.take(); token {
	case "n":
		return func(n uint64) uint64 { return n }
	case "!":
		inner := p.operand()
		return func(n uint64) uint64 { return truth(inner(n) == 0) }
	case "(":
		inner := p.choice()
		p.expect(")")
		return inner
	default:
		value, err := strconv.ParseUint(token, 10, 64)
		p.failed = p.failed || err != nil
		return func(uint64) uint64 { return value }
	}
}

func apply(operator string, a, b uint64) uint64 {
	switch operator {
	case "||":
		return truth(a != 0 || b != 0)
	case "&&":
		return truth(a != 0 && b != 0)
	case "==":
		return truth(a == b)
	case "!=":
		return truth(a != b)
	case "<":
		return truth(a < b)
	case ">":
		return truth(a > b)
	case "<=":
		return truth(a <= b)
	case ">=":
		return truth(a >= b)
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	}
	if b == 0 {
		return 0
	}
	if operator == "/" {
		return a / b
	}
	return a % b
}

func truth(ok bool) uint64 {
	if ok {
		return 1
	}
	return 0
}
