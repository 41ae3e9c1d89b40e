import { ENCODERS_READY, type Encoders } from "../encoder";
import { startGif } from "./gif";
import { startVideo } from "./video";

dispatchEvent(new CustomEvent<Encoders>(ENCODERS_READY, { detail: { video: startVideo, gif: startGif } }));
