/** The numbers behind the pictures on a tournament's page. They hold nothing private. */
@NullMarked
package terrarium.analysis.pictures;

import org.jspecify.annotations.NullMarked;
