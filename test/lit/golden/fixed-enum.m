typedef enum : unsigned char { Red, Green } Colour;

Colour other(Colour colour) { return colour == Red ? Green : Red; }
