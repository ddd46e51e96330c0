package console

import "errors"

// When is the value of a flag such as -color: always, never, or when it suits
// the streams. A *When is a [flag.Value].
type When string

// The values of a When. The zero When is Auto.
const (
	Auto   When = ""
	Always When = "always"
	Never  When = "never"
)

func (w *When) String() string { return string(*w) }

// Set takes the name of a value.
func (w *When) Set(text string) error {
	switch text {
	case "auto":
		*w = Auto
	case "always":
		*w = Always
	case "never":
		*w = Never
	default:
		return errors.New("it must be auto, always or never")
	}
	return nil
}
