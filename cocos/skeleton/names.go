package skeleton

import (
	"fmt"

	"github.com/gocos/gocos/cocos/internal/nearmiss"
)

// names numbers the bones, the slots or other parts of one kind.
type names struct {
	kind  string
	list  []string
	index map[string]int
}

// newNames refuses more than the most, and a name that is empty or taken.
func newNames[T any](kind string, most int, parts []T, nameOf func(*T) string) (names, error) {
	if len(parts) > most {
		return names{}, fmt.Errorf("it has %d %ss, and the most is %d; split it into several skeletons", len(parts), kind, most)
	}
	n := names{kind: kind, index: make(map[string]int, len(parts))}
	for i := range parts {
		name := nameOf(&parts[i])
		if name == "" {
			return names{}, fmt.Errorf("%s %d has no name; give it one", kind, i)
		}
		if n.has(name) {
			return names{}, fmt.Errorf("two %ss are named %q; rename one", kind, name)
		}
		n.index[name] = i
		n.list = append(n.list, name)
	}
	return n, nil
}

func (n *names) has(name string) bool { return n.lookUp(name) >= 0 }

// lookUp returns the index of a name, or -1.
func (n *names) lookUp(name string) int {
	if i, ok := n.index[name]; ok {
		return i
	}
	return -1
}

// find returns the index of a name, or an error that says what may have been meant.
func (n *names) find(name string) (int, error) {
	if i, ok := n.index[name]; ok {
		return i, nil
	}
	if near := nearmiss.Among(n.list, name); near != nil {
		return 0, fmt.Errorf("there is no %s %q; did you mean %q?", n.kind, name, near[0])
	}
	return 0, fmt.Errorf("there is no %s %q; use one of %.40q", n.kind, name, n.list[:min(len(n.list), 20)])
}

// need is find for a name in a game's code.
func (n *names) need(call, name string) int {
	i, err := n.find(name)
	if err != nil {
		panic(fmt.Sprintf("skeleton: %s: %v", call, err))
	}
	return i
}
