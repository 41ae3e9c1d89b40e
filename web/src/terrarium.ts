import "./ui/replay-element";
import "./ui/app";
