package node

import "iter"

// Name returns the name, at first empty.
func (n *Node) Name() string {
	if n.extra == nil {
		return ""
	}
	return n.extra.name
}

// SetName sets a name to find the node by. It need not be unique.
func (n *Node) SetName(name string) { n.extras().name = name }

// Tag returns the tag, at first 0.
func (n *Node) Tag() int {
	if n.extra == nil {
		return 0
	}
	return n.extra.tag
}

// SetTag sets a number to find the node by. It need not be unique.
func (n *Node) SetTag(tag int) { n.extras().tag = tag }

// ChildByName returns the first child with a name, or nil.
func (n *Node) ChildByName(name string) Noder {
	child, _ := first[Noder](n.Children(), func(c *Node) bool { return c.Name() == name })
	return child
}

// ChildByTag returns the first child with a tag, or nil.
func (n *Node) ChildByTag(tag int) Noder {
	child, _ := first[Noder](n.Children(), func(c *Node) bool { return c.Tag() == tag })
	return child
}

// Find returns the first descendant of root that has a name and was added as a T.
func Find[T any](root Noder, name string) (T, bool) {
	return first[T](root.AsNode().Descendants(), func(n *Node) bool { return n.Name() == name })
}

// FindByTag returns the first descendant of root that has a tag and was added as a T.
func FindByTag[T any](root Noder, tag int) (T, bool) {
	return first[T](root.AsNode().Descendants(), func(n *Node) bool { return n.Tag() == tag })
}

// All yields every descendant of root that was added as a T.
func All[T any](root Noder) iter.Seq[T] {
	return func(yield func(T) bool) {
		root.AsNode().eachDescendant(func(candidate Noder) bool {
			value, ok := candidate.(T)
			return !ok || yield(value)
		})
	}
}

func first[T any](candidates iter.Seq[Noder], matches func(*Node) bool) (T, bool) {
	for candidate := range candidates {
		if value, ok := candidate.(T); ok && matches(candidate.AsNode()) {
			return value, true
		}
	}
	var none T
	return none, false
}

// Internal reports what SetInternal set.
func (n *Node) Internal() bool { return n.is(internal) }

// SetInternal marks the node as a part that an ancestor is built from, such as a button's caption.
// The checks of a recording leave it out, but not its children, so that changing how a widget is
// built does not fail old recordings.
func (n *Node) SetInternal(isInternal bool) { n.set(internal, isInternal) }
