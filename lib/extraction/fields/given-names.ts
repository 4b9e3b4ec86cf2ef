import { fold } from '../../model/text';

/** Common given names, less those that are everyday words or common in company names. */
const GIVEN_NAMES = new Set(
  `aaron abhishek adam adrian ahmed alan albert alberto alejandro alessandro alex alexander alexandra alexandre ali alice alison amanda
  amir amit amy ana anders andre andrea andreas andrew andy angela ann anna anne anthony antoine antonio arjun ashley barbara ben
  benjamin bernard bill bob brad brandon brian bruce bruno camille carl carlos carol caroline catherine charles charlie charlotte chris
  christian christina christine christoph christopher claire claudia craig dan daniel daniela dave david dennis diana diego doug edward
  elena elizabeth emily emma eric erik erin eva fabian felix fernando florian francesco francois fred fredrik gabriel gary george greg
  guillaume hannah hans harry helen henrik henry hiroshi hugo ian igor ines ivan jack jacob james jan jane jason javier jean jeff jeffrey
  jennifer jens jeremy jessica jim joe johan johannes john jon jonas jonathan jorge jose joseph josh joshua juan julia julian julie julien
  justin karen karl kate katherine katie keith ken kevin kim kwame kyle lars laura lauren laurent lee leila linda lisa louis luca lucas
  luis lukas luke magnus manuel mara marc marco marcus maria marie mario mark markus martin mary mateo mathias matt matthew matthias megan
  melissa michael michel michelle miguel mike mohamed mohammed nadia natalie nathan neil nicholas nick nicolas nicole niklas nina oliver
  olivier omar oskar pablo patrick paul pedro peter philip philipp philippe pierre priya rachel rafael rahul raj rajesh rebecca ricardo
  richard rob robert roberto rohit ron ryan sam samuel sandra sanjay sara sarah scott sean sebastian simon sofia sophie stefan stephanie
  stephen steve steven susan sven thomas tim timothy tobias todd tom tony tyler victor vikram vincent wei william xavier yuki`.split(
    /\s+/,
  ),
);

/** Whether two to four words begin with a given name. It speaks for a column; a single name proves little. */
export function hasGivenName(text: string): boolean {
  const words = text.replace(/^(?:Dr|Prof)\.? /, '').split(' ');
  return words.length > 1 && words.length < 5 && GIVEN_NAMES.has(fold(words[0] ?? ''));
}
