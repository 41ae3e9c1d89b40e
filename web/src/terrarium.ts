import "./site/app";
