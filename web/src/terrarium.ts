import { acceptDrawings } from "./draw/registry";
import "./site/app";

acceptDrawings();
