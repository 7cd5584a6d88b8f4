# Runs the program, and clicks in the middle of its window until it quits.
"$1" &
program=$!
window=$(xdotool search --sync --onlyvisible --name '^Click counter$')
while xdotool mousemove --window "$window" 120 60 click 1 2>/dev/null; do sleep 0.2; done
wait $program
