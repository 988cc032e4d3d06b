package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"strconv"
	"strings"
)

// Properties are custom properties by name.
type Properties map[string]Property

// Property is one custom property.
type Property struct {
	Type    string     // string, int, float, bool, color, file, object, class or list
	Text    string     // as written, but a file's path starts at the root of the assets
	Number  float64    // what Text says as a number, with true as 1; else 0
	Members Properties // of a class, or of a list under the names "0", "1" and so on
	// Attached is a picture that a map which was built in code gives it. This package cannot name the type.
	Attached any
}

// readProperties reads those of an element of a file that lies in folder.
func (r *reader) readProperties(owner *element, folder string) (Properties, error) {
	var all Properties
	add := func(name string, e *element) error {
		p, err := r.readProperty(e, folder)
		if err != nil {
			return fmt.Errorf("property %q: %w", name, err)
		}
		if all == nil {
			all = Properties{}
		}
		all[name] = p
		return nil
	}
	for list := range owner.all("properties") {
		for e := range list.all("property") {
			if err := add(e.attr("name"), e); err != nil {
				return nil, err
			}
		}
	}
	for e := range owner.all("item") {
		if err := add(strconv.Itoa(len(all)), e); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (r *reader) readProperty(e *element, folder string) (p Property, err error) {
	p.Type = cmp.Or(e.attr("type"), "string")
	if p.Type == "class" || p.Type == "list" {
		p.Members, err = r.readProperties(e, folder)
		return p, err
	}
	var inAttribute bool
	p.Text, inAttribute = e.attrs["value"]
	if !inAttribute {
		p.Text = string(e.text)
	}

	word := strings.ToLower(strings.TrimSpace(p.Text))
	n, err := strconv.ParseFloat(word, 64)
	isNumber := err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
	if isNumber {
		p.Number = n
	} else if word == "true" {
		p.Number = 1
	}
	valid := true
	switch p.Type {
	case "int", "object", "float":
		valid = isNumber
	case "bool":
		valid = isNumber || word == "true" || word == "false"
	case "color":
		_, valid = ParseColor(word)
	case "file":
		p.Text = forward(p.Text)
		if p.Text != "" && !isAbsolute(p.Text) {
			p.Text = path.Join(path.Dir(r.file.Path()), folder, p.Text)
		}
	}
	if !valid && word != "" {
		return p, fmt.Errorf("%.40q is not a value of the type %s; correct it in Tiled", p.Text, p.Type)
	}
	return p, nil
}

// over returns the properties, with those of base that they do not set. It changes neither,
// as templates and tiles share theirs among many objects.
func (p Properties) over(base Properties) Properties {
	switch {
	case len(p) == 0:
		return base
	case len(base) == 0:
		return p
	}
	all := maps.Clone(base)
	for name, own := range p {
		if own.Type == "class" {
			own.Members = own.Members.over(base[name].Members)
		}
		all[name] = own
	}
	return all
}
