import { acceptDrawings } from "./draw/registry";
import "./site/app";
import { connectExportedPage } from "./site/exported-page";

acceptDrawings();
addEventListener("DOMContentLoaded", connectExportedPage);
